/** Small pieces that both views use. */

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { downloadAgain, type NoEngine } from "./engine";
import { say } from "./words";

/** The viewer's colours, in its order. */
const TEAMS = ["#5aa9ff", "#ff7a66", "#f2c94c", "#b48cff", "#4fd6b0", "#ff8fc7", "#a3d65c", "#c9a27e"];

export function teamColor(place: number): string {
  return TEAMS[place % TEAMS.length] ?? "";
}

/** A button that opens a list of commands. */
export function Menu({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const root = useRef<HTMLDetailsElement>(null);
  const close = () => root.current?.removeAttribute("open");
  const closeToButton = () => {
    close();
    root.current?.querySelector("summary")?.focus();
  };
  useEffect(() => {
    const closeIfOutside = ({ target }: Event) => root.current?.contains(target as Node) || close();
    for (const kind of ["pointerdown", "focusin"]) addEventListener(kind, closeIfOutside);
    return () => ["pointerdown", "focusin"].forEach((kind) => removeEventListener(kind, closeIfOutside));
  }, []);
  return (
    <details class="menu" ref={root} onKeyDown={({ key }) => key === "Escape" && closeToButton()}>
      <summary class="button">{label}</summary>
      <div onClickCapture={closeToButton}>{children}</div>
    </details>
  );
}

/** It is open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ComponentChildren }): VNode {
  const root = useRef<HTMLDialogElement>(null);
  useEffect(() => root.current?.showModal(), []);
  const close = () => root.current?.close();
  return (
    <dialog ref={root} aria-label={title} onClose={onClose} onClick={({ target }) => target === root.current && close()}>
      <div class="leaf">
        <div class="line">
          <b class="grows">{title}</b>
          <button class="button" onClick={close}>{say("close")}</button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function Crash({ cause, retry }: { cause: NoEngine; retry: () => void }): VNode {
  const tryAgain = () => {
    downloadAgain();
    retry();
  };
  return (
    <div class="notice crash" role="alert">
      <p class="grows">{say(cause.advice)} <small>{cause.detail}</small></p>
      {cause.advice !== "needsServer" && <button class="button" onClick={tryAgain}>{say("tryAgain")}</button>}
    </div>
  );
}

/** An empty field is no seed. */
export function SeedField(props: { seed?: bigint; placeholder?: bigint; onChoose: (seed: bigint | undefined) => void }): VNode {
  const { seed, placeholder, onChoose } = props;
  const field = useRef<HTMLInputElement>(null);
  // Not as a property, or each redraw would wipe what is being typed.
  useEffect(() => void (field.current && (field.current.value = String(seed ?? ""))), [seed]);
  const choose = (input: HTMLInputElement) => {
    const digits = input.value.trim();
    const isSeed = /^\d*$/.test(digits) && BigInt(digits) < 2n ** 64n;
    input.setCustomValidity(isSeed ? "" : say("badSeed"));
    if (input.reportValidity()) onChoose(digits === "" ? undefined : BigInt(digits));
  };
  return (
    <label class="seed">
      {say("seed")}
      <input ref={field} inputmode="numeric" placeholder={String(placeholder ?? "")} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
