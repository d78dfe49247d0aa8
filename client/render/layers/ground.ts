import type { Terrain } from "@nexusfall/shared/content/terrain";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { BufferImageSource, Geometry, GlProgram, Mesh, Shader, UniformGroup } from "pixi.js";
import { climateOf, hasLava } from "../art/climates.ts";
import { groundTile, OUTSKIRTS, type Pixels, SHORE, TILE_UNITS } from "../art/ground-textures.ts";

const VERTEX = `
  in vec2 aPosition;
  out vec2 vScreen;
  out vec2 vTile;
  out vec2 vMap;
  uniform vec4 uView;
  uniform vec2 uArena;
  void main() {
    vec2 world = uView.xy + aPosition * uView.zw / 2.0;
    vScreen = aPosition;
    vTile = world / ${TILE_UNITS.toFixed(1)};
    vMap = (world + ${OUTSKIRTS.toFixed(1)}) / (uArena + ${(2 * OUTSKIRTS).toFixed(1)});
    gl_Position = vec4(aPosition.x, -aPosition.y, 0.0, 1.0);
  }`;

const FRAGMENT = `
  in vec2 vScreen;
  in vec2 vTile;
  in vec2 vMap;
  out vec4 finalColor;
  uniform sampler2D uTile;
  uniform sampler2D uLight;
  uniform float uPain;
  uniform sampler2D uLiquid;
  uniform vec3 uSoil;
  uniform vec3 uRoad;
  uniform vec3 uShallows;
  uniform vec3 uDeeps;
  uniform vec3 uFoam;
  uniform float uWet;
  uniform float uMolten;
  uniform float uFlow;
  const vec3 NIGHT = vec3(0.02, 0.03, 0.06);
  const vec3 BLOOD = vec3(0.4, -0.03, 0.0);
  void main() {
    vec3 grain = texture(uTile, vTile).rgb;
    vec4 light = texture(uLight, vMap);
    float paved = clamp((light.a - grain.b) * 9.0 + 0.5, 0.0, 1.0);
    float edge = dot(vScreen, vScreen);
    vec3 lit = mix(uSoil * grain.g, uRoad * grain.r, paved) * light.rgb * (2.0 - 0.36 * edge);
    if (uWet > 0.0) {
      vec2 liquid = texture(uLiquid, vMap).rg;
      float depth = (liquid.r - 0.5) * ${(2 * SHORE).toFixed(1)};
      // A river's ripples are drawn out along it.
      vec2 ripple = vTile * vec2(1.0, 0.45 + uMolten);
      float swell = texture(uTile, ripple * 0.2 - vec2(0.0, uFlow * 2.0)).g
        + texture(uTile, ripple * 0.13 + vec2(0.4, -uFlow)).g - 1.28;
      float foam = smoothstep(0.3, 0.12, depth + swell * 1.2) + 0.55 * smoothstep(0.06, 0.12, swell);
      vec3 surface = mix(mix(uShallows, uDeeps, smoothstep(0.0, 1.6, depth + swell * 3.0)), uFoam, min(foam, 1.0) * 0.7);
      // Lava shines by itself, and fades only at the end of the land.
      surface *= mix(light.rgb * 2.0, vec3(min(light.g * 4.0, 1.0)), uMolten);
      lit *= 1.0 - 0.5 * smoothstep(-0.7, 0.0, depth);
      lit += uShallows * (uMolten * 0.25 * smoothstep(-2.0, 0.0, depth) * min(light.g * 4.0, 1.0));
      lit += uShallows * (liquid.g * paved * 0.8 * smoothstep(0.5, 0.38, grain.r));
      lit = mix(lit, surface, smoothstep(0.0, 0.06, depth));
    }
    finalColor = vec4(NIGHT + lit + BLOOD * (uPain * edge), 1.0);
  }`;

const RAW_BYTES = { format: "rgba8unorm", alphaMode: "no-premultiply-alpha" } as const;

/** Shallows, deeps and foam. */
// biome-ignore format: a table
const [WATER, LAVA] = [
  [[0.1, 0.32, 0.38], [0.03, 0.13, 0.26], [0.36, 0.56, 0.62]],
  [[0.66, 0.2, 0.03], [0.3, 0.05, 0.02],  [0.9, 0.44, 0.08]],
];

function colourUniform(): { value: Float32Array; type: "vec3<f32>" } {
  return { value: new Float32Array(3), type: "vec3<f32>" };
}

function mapSource(map: Pixels | null): BufferImageSource {
  return new BufferImageSource({
    ...(map ?? { resource: new Uint8Array(4), width: 1, height: 1 }),
    ...RAW_BYTES,
  });
}

/** The only layer that fills the screen: soil, roads, water, light, shadow and vignette in one opaque pass. */
export class Ground {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly shader: Shader;
  private readonly settings = new UniformGroup({
    uView: { value: new Float32Array(4), type: "vec4<f32>" },
    uArena: { value: new Float32Array(2), type: "vec2<f32>" },
    uPain: { value: 0, type: "f32" },
    uSoil: colourUniform(),
    uRoad: colourUniform(),
    uShallows: colourUniform(),
    uDeeps: colourUniform(),
    uFoam: colourUniform(),
    uWet: { value: 0, type: "f32" },
    uMolten: { value: 0, type: "f32" },
    uFlow: { value: 0, type: "f32" },
  });
  private readonly tile = new BufferImageSource({
    ...groundTile.finish(),
    ...RAW_BYTES,
    addressMode: "repeat",
    autoGenerateMipmaps: true,
    mipmapFilter: "nearest",
  });
  private light = mapSource(null);
  private liquid = mapSource(null);

  constructor() {
    this.shader = new Shader({
      glProgram: GlProgram.from({
        name: "ground",
        vertex: VERTEX,
        fragment: FRAGMENT,
        preferredFragmentPrecision: "highp",
      }),
      resources: { uTile: this.tile, uLight: this.light, uLiquid: this.liquid, settings: this.settings },
    });
    // One triangle that covers the screen.
    const geometry = new Geometry({ attributes: { aPosition: [-1, -1, 3, -1, -1, 3] } });
    this.mesh = new Mesh({ geometry, shader: this.shader });
    this.mesh.state.blend = false;
  }

  lay(terrain: Terrain, lightMap: Pixels, liquidMap: Pixels | null): void {
    const previous = [this.light, this.liquid];
    this.shader.resources.uLight = this.light = mapSource(lightMap);
    this.shader.resources.uLiquid = this.liquid = mapSource(liquidMap);
    for (const map of previous) map.destroy();
    const { uniforms } = this.settings;
    const { soil, road } = climateOf(terrain);
    const isLava = hasLava(terrain);
    const [shallows, deeps, foam] = isLava ? LAVA : WATER;
    uniforms.uArena.set([terrain.width, terrain.height]);
    uniforms.uSoil.set(soil);
    uniforms.uRoad.set(road);
    uniforms.uShallows.set(shallows);
    uniforms.uDeeps.set(deeps);
    uniforms.uFoam.set(foam);
    uniforms.uWet = liquidMap ? 1 : 0;
    uniforms.uMolten = isLava ? 1 : 0;
  }

  /** `pain`, from 0 to 1, reddens the edges of the screen. Water moves with `seconds`. */
  show(view: Rect, pain: number, seconds: number): void {
    // The tile repeats, so the flow can wrap before it costs any precision.
    this.settings.uniforms.uFlow = (seconds * (this.settings.uniforms.uMolten ? 0.0015 : 0.006)) % 1;
    this.settings.uniforms.uView.set([view.x, view.y, view.width, view.height]);
    this.settings.uniforms.uPain = pain;
  }

  destroy(): void {
    this.shader.destroy();
    this.mesh.geometry.destroy(true);
    this.mesh.destroy();
    this.tile.destroy();
    this.light.destroy();
    this.liquid.destroy();
  }
}
