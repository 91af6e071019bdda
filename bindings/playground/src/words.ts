/** Words and numbers in the page's language. */

import type { Language } from "peleja";
import { recall } from "./storage";

const english = {
  example: "Example",
  examples: "Examples",
  cookbook: "Cookbook",
  language: "Language",
  revert: "Restore example",
  confirmRevert: "Discard your edits to {name}?",
  files: "Files",
  add: "New file",
  askName: "The new file's name, ending in .json or .csv. Name it in \"include\" to use it.",
  badName: "A file's name must end in .json or .csv, and be new.",
  remove: "Delete",
  confirmRemove: "Delete {name}?",
  download: "Download",
  kept: "Your edits are kept in this browser",
  notKept: "This browser did not keep your edits: download them",
  loads: "No errors",
  oneFault: "1 error",
  faults: "{count} errors",
  suggestion: "Did you mean {word}?",
  odds: "Win rate",
  counting: "{runs} of {total} battles",
  counted: "{runs} battles · 95% interval",
  interval: "{low} to {high}",
  was: "was {rate}",
  draws: "Draws {rate}",
  timeouts: "Out of time {rate}",
  failures: "Failed {rate}, first with seed {seed}: {message}",
  endless: "This battle never ends, so nobody wins. The viewer has its first {steps} steps.",
  outdated: "From before the errors",
  battle: "One battle",
  seed: "Seed",
  nextSeed: "Next seed",
  downloadPage: "Download page",
  starting: "Starting the engine…",
  playing: "Playing the battle…",
  waitingForFix: "The battle appears here once the content loads.",
  noEngine: "The engine did not start. This page must come from a web server, not from a file. {cause}",
};

const portuguese: typeof english = {
  example: "Exemplo",
  examples: "Exemplos",
  cookbook: "Receitas",
  language: "Idioma",
  revert: "Restaurar exemplo",
  confirmRevert: "Descartar suas alterações em {name}?",
  files: "Arquivos",
  add: "Novo arquivo",
  askName: "O nome do novo arquivo, terminado em .json ou .csv. Cite-o em \"include\" para usá-lo.",
  badName: "O nome do arquivo deve terminar em .json ou .csv e ser novo.",
  remove: "Excluir",
  confirmRemove: "Excluir {name}?",
  download: "Baixar",
  kept: "Suas alterações ficam neste navegador",
  notKept: "Este navegador não guardou suas alterações: baixe os arquivos",
  loads: "Nenhum erro",
  oneFault: "1 erro",
  faults: "{count} erros",
  suggestion: "Você quis dizer {word}?",
  odds: "Taxa de vitória",
  counting: "{runs} de {total} batalhas",
  counted: "{runs} batalhas · intervalo de 95%",
  interval: "{low} a {high}",
  was: "era {rate}",
  draws: "Empates {rate}",
  timeouts: "Tempo esgotado {rate}",
  failures: "Falhas {rate}, a primeira com a semente {seed}: {message}",
  endless: "Esta batalha nunca termina, então ninguém vence. O visualizador mostra os primeiros {steps} passos.",
  outdated: "De antes dos erros",
  battle: "Uma batalha",
  seed: "Semente",
  nextSeed: "Próxima semente",
  downloadPage: "Baixar página",
  starting: "Iniciando o motor…",
  playing: "Jogando a batalha…",
  waitingForFix: "A batalha aparece aqui quando o conteúdo carregar.",
  noEngine: "O motor não iniciou. Esta página precisa vir de um servidor web, não de um arquivo. {cause}",
};

/** CodeMirror's own words, by their English text. */
const portugueseEditor = {
  Find: "Buscar",
  Replace: "Substituir",
  next: "próximo",
  previous: "anterior",
  all: "todos",
  "match case": "diferenciar maiúsculas",
  regexp: "expressão regular",
  "by word": "palavra inteira",
  replace: "substituir",
  "replace all": "substituir todos",
  close: "fechar",
  "Go to line": "Ir para a linha",
  go: "ir",
};

export const LANGUAGES: Record<Language, string> = { en: "English", "pt-BR": "Português" };

export let language: Language = "en";

export function speak(tag: unknown = recall("language") ?? navigator.language): void {
  language = String(tag).startsWith("pt") ? "pt-BR" : "en";
  document.documentElement.lang = language;
}

export function say(message: keyof typeof english, values: Record<string, string | number> = {}): string {
  return (language === "en" ? english : portuguese)[message].replace(/\{(\w+)\}/g, (_, name: string) =>
    (values[name] ?? "").toLocaleString(language),
  );
}

/** A percentage that is 0% or 100% only if it is exactly that: one loss in 2,000 is still a loss. */
export function share(fraction: number): string {
  const shown = fraction > 0 && fraction < 1 ? Math.min(Math.max(fraction, 0.001), 0.999) : fraction;
  return shown.toLocaleString(language, { style: "percent", minimumFractionDigits: 1 });
}

export function editorPhrases(): Record<string, string> {
  return language === "en" ? {} : portugueseEditor;
}
