import { expect, test } from "vitest";
import { readTime } from "../../src/table/time/read-time.ts";

/** A Tuesday, at 15:00. */
const NOW = Date.parse("2030-01-15T15:00Z");

function read(text, ...languages) {
  const reading = readTime(text, "UTC", NOW, languages);
  if (reading.kind !== "times") return reading.problem;
  return reading.times.map((time) => new Date(time).toISOString().slice(5, 16)).join(" ");
}

test.each([
  ["es-ES", "el viernes a las 19:30", "01-18T19:30"],
  ["es-ES", "mañana a las 7 de la tarde", "01-16T19:00"],
  ["es-ES", "mañana a las 9 de la mañana", "01-16T09:00"],
  ["es-ES", "pasado mañana 20:00", "01-17T20:00"],
  ["es-ES", "hoy a las 21h", "01-15T21:00"],
  ["es-ES", "dentro de 2 horas", "01-15T17:00"],
  ["es-ES", "5 de marzo 20:00", "03-05T20:00"],
  ["es-ES", "sabado 20:00", "01-19T20:00"],
  ["es-ES", "4/3 20:00", "03-04T20:00"],
  ["fr", "vendredi 19h30", "01-18T19:30"],
  ["fr", "demain à 7h du soir", "01-16T19:00"],
  ["fr", "après-demain 20h", "01-17T20:00"],
  ["fr", "ce soir 21h", "01-15T21:00"],
  ["fr", "dans 2h", "01-15T17:00"],
  ["fr", "dans une semaine", "01-22T15:00"],
  ["fr", "mardi prochain à 20h", "01-22T20:00"],
  ["de", "Freitag 19.30 Uhr", "01-18T19:30"],
  ["de", "am 5. März um 20 Uhr", "03-05T20:00"],
  ["de", "5.3. 20:00", "03-05T20:00"],
  ["de", "Freitag Abend um 8", "01-18T20:00"],
  ["de", "morgen um 7 Uhr", "01-16T07:00 01-16T19:00"],
  ["de", "in 3 Tagen", "01-18T15:00"],
  ["pt-BR", "sexta 19:30", "01-18T19:30"],
  ["pt-BR", "sexta-feira às 19h30", "01-18T19:30"],
  ["pt-BR", "amanhã às 19 horas", "01-16T19:00"],
  ["pt-BR", "daqui a 2 horas", "01-15T17:00"],
  ["pt-BR", "hoje às 8 da noite", "01-15T20:00"],
  ["pt-BR", "sábado", "no-hour"],
  ["de", "9:30 am", "01-16T09:30"],
  ["de", "Friday 7pm", "01-18T19:00"],
])("in %s, “%s” is %s", (language, text, time) => {
  expect(read(text, language)).toBe(time);
});

test("a time is read in the table's language too", () => {
  expect(read("viernes 19:30", "en-US", "es-ES")).toBe("01-18T19:30");
});
