import type { Terrain } from "@nexusfall/shared/content/terrain";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { BufferImageSource, Geometry, GlProgram, Mesh, Shader, UniformGroup } from "pixi.js";
import { groundTile, OUTSKIRTS, type Pixels, TILE_UNITS } from "../art/ground-textures.ts";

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
  const vec3 MOSS = vec3(0.24, 0.41, 0.3);
  const vec3 SLATE = vec3(0.39, 0.41, 0.47);
  const vec3 NIGHT = vec3(0.02, 0.03, 0.06);
  const vec3 BLOOD = vec3(0.4, -0.03, 0.0);
  void main() {
    vec3 grain = texture(uTile, vTile).rgb;
    vec4 light = texture(uLight, vMap);
    float paved = clamp((light.a - grain.b) * 9.0 + 0.5, 0.0, 1.0);
    float edge = dot(vScreen, vScreen);
    vec3 lit = mix(MOSS * grain.g, SLATE * grain.r, paved) * light.rgb * (2.0 - 0.36 * edge);
    finalColor = vec4(NIGHT + lit + BLOOD * (uPain * edge), 1.0);
  }`;

const RAW_BYTES = { format: "rgba8unorm", alphaMode: "no-premultiply-alpha" } as const;

/** The only layer that fills the screen: moss, roads, light, shadow and vignette in one opaque pass. */
export class Ground {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly shader: Shader;
  private readonly settings = new UniformGroup({
    uView: { value: new Float32Array(4), type: "vec4<f32>" },
    uArena: { value: new Float32Array(2), type: "vec2<f32>" },
    uPain: { value: 0, type: "f32" },
  });
  private readonly tile = new BufferImageSource({
    ...groundTile.finish(),
    ...RAW_BYTES,
    addressMode: "repeat",
    autoGenerateMipmaps: true,
    mipmapFilter: "nearest",
  });
  private light = new BufferImageSource({ resource: new Uint8Array(4), width: 1, height: 1, ...RAW_BYTES });

  constructor() {
    this.shader = new Shader({
      glProgram: GlProgram.from({
        name: "ground",
        vertex: VERTEX,
        fragment: FRAGMENT,
        preferredFragmentPrecision: "highp",
      }),
      resources: { uTile: this.tile, uLight: this.light, settings: this.settings },
    });
    // One triangle that covers the screen.
    const geometry = new Geometry({ attributes: { aPosition: [-1, -1, 3, -1, -1, 3] } });
    this.mesh = new Mesh({ geometry, shader: this.shader });
    this.mesh.state.blend = false;
  }

  lay(terrain: Terrain, lightMap: Pixels): void {
    const previous = this.light;
    this.light = new BufferImageSource({ ...lightMap, ...RAW_BYTES });
    this.shader.resources.uLight = this.light;
    previous.destroy();
    this.settings.uniforms.uArena.set([terrain.width, terrain.height]);
  }

  /** `pain`, from 0 to 1, reddens the edges of the screen. */
  show(view: Rect, pain: number): void {
    this.settings.uniforms.uView.set([view.x, view.y, view.width, view.height]);
    this.settings.uniforms.uPain = pain;
  }

  destroy(): void {
    this.shader.destroy();
    this.mesh.geometry.destroy(true);
    this.mesh.destroy();
    this.tile.destroy();
    this.light.destroy();
  }
}
