import type { Vec } from "@nexusfall/shared/math/vec";
import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader, type TextureSource } from "pixi.js";
import type { AtlasSprite } from "./atlas.ts";
import { type Tint, UNTINTED } from "./tint.ts";

const VERTEX = `
  in vec2 aPosition;
  in vec2 aUV;
  in vec4 aTint;
  in float aFlash;
  out vec2 vUV;
  out vec4 vTint;
  out float vFlash;
  uniform mat3 uProjectionMatrix;
  uniform mat3 uWorldTransformMatrix;
  uniform mat3 uTransformMatrix;
  void main() {
    vec3 onScreen = uWorldTransformMatrix * (uTransformMatrix * vec3(aPosition, 1.0));
    gl_Position = vec4((uProjectionMatrix * onScreen).xy, 0.0, 1.0);
    vUV = aUV;
    vTint = aTint;
    vFlash = aFlash;
  }`;

// A flash whitens only what is solid, and so not a figure's shadow.
const FRAGMENT = `
  in vec2 vUV;
  in vec4 vTint;
  in float vFlash;
  out vec4 finalColor;
  uniform sampler2D uAtlas;
  void main() {
    vec4 texel = texture(uAtlas, vUV, -0.3);
    texel.rgb += (texel.a - texel.rgb) * (vFlash * texel.a * texel.a);
    finalColor = texel * vTint;
  }`;

const VERTEX_WORDS = 5;
const QUAD_WORDS = 4 * VERTEX_WORDS;
const FIRST_CAPACITY = 1024;
const QUAD_INDICES = [0, 1, 2, 0, 2, 3];

/**
 * Any number of sprites in one draw call, in the order given. There is no object for a sprite on screen:
 * `put` writes its corners straight into the vertex buffer, so there is nothing to update, sort or leak.
 */
export class SpriteBatch {
  readonly mesh: Mesh<Geometry, Shader>;
  private floats = new Float32Array(FIRST_CAPACITY * QUAD_WORDS);
  private words = new Int32Array(this.floats.buffer);
  private end = 0;
  private readonly vertices = new Buffer({
    data: this.floats,
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });

  constructor(atlas: TextureSource) {
    const layout = { buffer: this.vertices, stride: VERTEX_WORDS * 4 };
    const geometry = new Geometry({
      attributes: {
        aPosition: { ...layout, format: "float32x2", offset: 0 },
        aUV: { ...layout, format: "unorm16x2", offset: 8 },
        aTint: { ...layout, format: "unorm8x4", offset: 12 },
        aFlash: { ...layout, format: "float32", offset: 16 },
      },
      indexBuffer: quadIndices(FIRST_CAPACITY),
    });
    const glProgram = GlProgram.from({
      name: "sprites",
      vertex: VERTEX,
      fragment: FRAGMENT,
      preferredFragmentPrecision: "highp",
    });
    this.mesh = new Mesh({ geometry, shader: new Shader({ glProgram, resources: { uAtlas: atlas } }) });
  }

  put(sprite: AtlasSprite, x: number, y: number, size = 1, tint = UNTINTED, angle = 0): void {
    this.stretch(sprite, x, y, size, size, tint, angle);
  }

  /** A negative scale mirrors the sprite. `flash` whitens it, from 0 to 1. */
  stretch(
    sprite: AtlasSprite,
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
    tint: Tint,
    angle = 0,
    flash = 0,
  ): void {
    if (this.end === this.floats.length) this.grow();
    const { floats, words, end } = this;
    const cos = angle === 0 ? 1 : Math.cos(angle);
    const sin = angle === 0 ? 0 : Math.sin(angle);
    const left = sprite.left * scaleX;
    const right = sprite.right * scaleX;
    const top = sprite.top * scaleY;
    const bottom = sprite.bottom * scaleY;

    floats[end] = x + left * cos - top * sin;
    floats[end + 1] = y + left * sin + top * cos;
    words[end + 2] = sprite.topLeft;
    floats[end + 5] = x + right * cos - top * sin;
    floats[end + 6] = y + right * sin + top * cos;
    words[end + 7] = sprite.topRight;
    floats[end + 10] = x + right * cos - bottom * sin;
    floats[end + 11] = y + right * sin + bottom * cos;
    words[end + 12] = sprite.bottomRight;
    floats[end + 15] = x + left * cos - bottom * sin;
    floats[end + 16] = y + left * sin + bottom * cos;
    words[end + 17] = sprite.bottomLeft;
    words[end + 3] = words[end + 8] = words[end + 13] = words[end + 18] = tint;
    floats[end + 4] = floats[end + 9] = floats[end + 14] = floats[end + 19] = flash;
    this.end = end + QUAD_WORDS;
  }

  /** Stretches a sprite between four corners, clockwise from its top left. */
  quad(sprite: AtlasSprite, corners: readonly Vec[], tint: Tint, flash = 0): void {
    this.stretch(sprite, 0, 0, 1, 1, tint, 0, flash);
    corners.forEach(({ x, y }, corner) => {
      const at = this.end - QUAD_WORDS + corner * VERTEX_WORDS;
      this.floats[at] = x;
      this.floats[at + 1] = y;
    });
  }

  /** Shows what has been put since the last flush, until the next one. */
  flush(): void {
    this.mesh.visible = this.end > 0;
    this.mesh.geometry.indexCount = (this.end / QUAD_WORDS) * QUAD_INDICES.length;
    this.vertices.update(this.end * 4);
    this.end = 0;
  }

  destroy(): void {
    this.mesh.shader?.destroy();
    this.mesh.geometry.destroy(true);
    this.mesh.destroy();
  }

  private grow(): void {
    const words = new Int32Array(this.words.length * 2);
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
    this.vertices.data = this.floats;
    this.mesh.geometry.indexBuffer.data = quadIndices(words.length / QUAD_WORDS);
  }
}

function quadIndices(quads: number): Uint32Array {
  return new Uint32Array(quads * 6).map((_, index) => Math.floor(index / 6) * 4 + QUAD_INDICES[index % 6]);
}
