// The few words and numbers that the charts add to what the page's tables have, in the page's language.
const english = {
  average: "average",
  points: "pp",
  target: (rate: string) => `target ${rate}`,
  chartOf: (title: string) => `${title}: a chart of the table that follows`,
  range: (first: string, last: string) => `${first} to ${last}`,
  largestDisc: (deaths: string, side: number) => `The largest disc: ${deaths} ${side > 1 ? `in ${side} × ${side} cells` : "in a cell"}`,
};

const portuguese: typeof english = {
  average: "média",
  points: "p.p.",
  target: (rate) => `meta: ${rate}`,
  chartOf: (title) => `${title}: um gráfico da tabela a seguir`,
  range: (first, last) => `${first} a ${last}`,
  largestDisc: (deaths, side) => `O maior disco: ${deaths} ${side > 1 ? `em ${side} × ${side} casas` : "em uma casa"}`,
};

export const language = document.documentElement.lang;
export const words = language === "pt-BR" ? portuguese : english;
