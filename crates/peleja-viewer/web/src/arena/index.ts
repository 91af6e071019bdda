/** A battle in real time or on a map: a canvas, with the numbers over it as buttons. */

import { element, update } from "../dom";
import { fraction, type Scene } from "../parts";
import type { Point } from "../recording/unit";
import { say } from "../words";
import { Brush } from "./brush";
import { Camera } from "./camera";
import { drawGrid, drawMarks, drawTrails, drawZones } from "./ground";
import { MapView } from "./map";
import { FloatingNumbers } from "./numbers";
import { Projectiles } from "./projectiles";
import { drawBars, drawBodies, placeTokens, type Token } from "./tokens";

const DRAG_PIXELS = 4;

export function arena(scene: Scene): HTMLElement {
  const { battle, player } = scene;
  const canvas = element("canvas", { role: "img", "aria-label": say("arena") });
  const numbers = element("div", { class: "numbers" });
  const follow = element("button", { class: "button follow", hidden: "" }, say("fit"));
  const whole = element("button", { class: "button whole", hidden: "" }, say("wholeMap"));
  const root = element("div", { class: "arena" }, canvas, numbers, element("div", { class: "views" }, whole, follow));
  const map = battle.header.map && battle.paper && new MapView(scene, battle.header.map, battle.paper);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no canvas");
  const [brush, camera, projectiles] = [new Brush(context), new Camera(battle), new Projectiles(scene)];
  const floating = new FloatingNumbers(scene);
  let tokens: Token[] = [];
  let isLaidOut = false;

  const draw = () => {
    // Until it has been laid out, it has no size to fit a map into.
    if (!isLaidOut) return;
    camera.follow(player.clock);
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, camera.width, camera.height);
    Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center" });
    tokens = placeTokens(camera, scene);
    if (map) map.draw(brush, camera);
    else drawGrid(brush, camera);
    drawZones(brush, camera, scene);
    drawTrails(brush, camera, scene);
    // In turns a mark does not fade, so it must not cover the units.
    if (!battle.header.realtime) drawMarks(brush, camera, scene);
    drawBodies(brush, camera, scene, tokens);
    if (battle.header.realtime) drawMarks(brush, camera, scene);
    drawBars(brush, scene, tokens);
    map?.drawNames(brush, camera, tokens);
    projectiles.draw(brush, camera);
    map?.drawAxes(brush, camera);
    update(numbers, ...floating.over(tokens));
    follow.hidden = camera.isFollowing;
    whole.hidden = !map || camera.fitsTheMap;
  };
  player.watch(draw);
  new ResizeObserver(() => {
    [camera.width, camera.height] = [root.clientWidth, root.clientHeight];
    [canvas.width, canvas.height] = [camera.width * devicePixelRatio, camera.height * devicePixelRatio];
    isLaidOut = camera.width > 0 && camera.height > 0;
    draw();
  }).observe(root);

  follow.addEventListener("click", () => {
    camera.isFollowing = true;
    draw();
  });
  whole.addEventListener("click", () => {
    camera.isFollowing = false;
    camera.showTheMap();
    draw();
  });
  // A number is a moving target, so the playback stops as soon as one is pressed.
  numbers.addEventListener("pointerdown", () => player.pause());
  const tokenAt = (point: Point) => tokens.findLast(({ at, radius }) => Math.hypot(at.x - point.x, at.y - point.y) <= radius + 3);
  handlePointer(canvas, camera, scene, tokenAt, map ?? undefined);
  return map ? element("div", { class: "mapped" }, root, map.legend()) : root;
}

function handlePointer(canvas: HTMLCanvasElement, camera: Camera, { player }: Scene, tokenAt: (point: Point) => Token | undefined, map?: MapView): void {
  const pointOf = (event: MouseEvent) => ({ x: event.offsetX, y: event.offsetY });
  let held: Point | undefined;
  let isDragging = false;
  canvas.addEventListener("pointerdown", (event) => {
    [held, isDragging] = [pointOf(event), false];
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (held && (isDragging ||= Math.hypot(point.x - held.x, point.y - held.y) > DRAG_PIXELS)) {
      camera.drag({ x: point.x - held.x, y: point.y - held.y });
      held = point;
      player.redraw();
    }
    const unit = tokenAt(point)?.unit;
    const health = unit?.health(player.frame);
    const lines = [unit?.label, health && fraction(health.health, health.maximum), map?.describe(camera.toField(point))];
    canvas.title = lines.filter(Boolean).join("\n");
    canvas.style.cursor = unit ? "pointer" : "";
  });
  canvas.addEventListener("lostpointercapture", () => (held = undefined));
  canvas.addEventListener("click", (event) => {
    const token = tokenAt(pointOf(event));
    if (token && !isDragging) player.inspect(token.unit.number);
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoom(Math.exp(-event.deltaY / 600), pointOf(event));
    player.redraw();
  });
}
