import { atlasCanvas } from "../gpu/atlas.ts";
import { GameRenderer } from "../renderer.ts";
import * as staging from "./staged-battle.ts";

const studio = { GameRenderer, atlasCanvas, ...staging };
Object.assign(window, { studio });
