import type { CrowdData } from "../crowd-data.ts";
import { listCellsNear } from "./cells.ts";
import { addObstacleCosts } from "./extra-cost.ts";
import { FlowField } from "./flow-field.ts";
import type { NavGrid } from "./nav-grid.ts";
import { Wavefront } from "./wavefront.ts";

/** A detour keeps within this far of the moving obstacles. */
const MARGIN = 4;
const REFRESH_SECONDS = 0.5;
/** Any more wait for the next tick. */
const MAX_REFRESHES_A_TICK = 2;

/**
 * The ways round moving obstacles, for the fields that are not worked out over and over. A detour is a field of
 * just the cells near those obstacles, the *zone*. It leads to where the main field leaves the zone.
 */
export class Detours {
  /** By main field. A detour's `shownAt` is its zone's tick. */
  private readonly detours = new WeakMap<FlowField, FlowField>();
  private wave: Wavefront | null = null;
  private isInZone = new Uint8Array(0);
  private zone: number[] = [];
  private zoneTick = -Infinity;
  private refreshTick = 0;
  private refreshes = 0;

  constructor(private readonly crowd: CrowdData) {}

  /** The field for an agent to read in place of `main`, which is most often `main` itself. */
  fieldFor(id: number, main: FlowField): FlowField {
    const { agents, solids, tick, tickRate } = this.crowd;
    const { navGrid, costs } = main;
    if (solids.moving.size === 0 || !main.complete || !costs) return main;
    if (tick - this.zoneTick >= REFRESH_SECONDS * tickRate) this.markZone(navGrid);
    if (!this.isInZone[(agents.y[id] | 0) * navGrid.columns + (agents.x[id] | 0)]) return main;
    let detour = this.detours.get(main);
    if (detour?.shownAt !== this.zoneTick && this.takeTurn()) detour = this.refresh(main, costs);
    if (!detour?.costs) return main;
    const cell = navGrid.nearestCell(agents.positionOf(id));
    // Where the two agree, nothing is in the way.
    return detour.costs[cell] === costs[cell] || detour.costs[cell] === Infinity ? main : detour;
  }

  private takeTurn(): boolean {
    if (this.refreshTick !== this.crowd.tick) this.refreshes = 0;
    this.refreshTick = this.crowd.tick;
    return this.refreshes++ < MAX_REFRESHES_A_TICK;
  }

  private markZone(navGrid: NavGrid): void {
    if (this.isInZone.length === 0) this.isInZone = new Uint8Array(navGrid.flags.length);
    this.zone = listCellsNear(this.crowd.solids.moving, MARGIN, navGrid);
    this.zoneTick = this.crowd.tick;
    this.isInZone.fill(0);
    for (const cell of this.zone) this.isInZone[cell] = 1;
  }

  private refresh(main: FlowField, mainCosts: Float32Array): FlowField {
    const { navGrid } = main;
    const detour = this.detours.get(main) ?? new FlowField(navGrid, main.goal);
    this.detours.set(main, detour);
    this.wave ??= new Wavefront(navGrid);
    const { wave, isInZone } = this;
    const { columns } = navGrid;
    detour.costs ??= new Float32Array(mainCosts.length);
    wave.costs = detour.costs;
    wave.begin(navGrid, Infinity);
    const cells = this.zone.filter((cell) => mainCosts[cell] < Infinity);
    wave.confineToCells(cells);
    for (const cell of cells) {
      const isInner =
        isInZone[cell - 1] & isInZone[cell + 1] & isInZone[cell - columns] & isInZone[cell + columns];
      if (isInner && mainCosts[cell] > 0) continue;
      const next = main.cellAfter(mainCosts, cell);
      if (next === cell || !isInZone[next]) wave.startFrom(cell, mainCosts[cell]);
    }
    addObstacleCosts(wave, this.crowd.solids.moving);
    wave.advance(cells.length);
    detour.complete = true;
    detour.shownAt = this.zoneTick;
    return detour;
  }
}
