/** Every language has every message, with the same values in it and all its own plural forms. */

import { readdirSync, readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";

const FOLDER = new URL("../src/locales/", import.meta.url);
const PLURAL = 6;
const faults = [];

const read = (language, file) => JSON.parse(readFileSync(new URL(`${language}/${file}`, FOLDER)));

function* partsOf(parts) {
  for (const part of parts) {
    yield part;
    for (const option of Object.values(part.options ?? {})) yield* partsOf(option.value);
  }
}

function parsed(source, language) {
  return [
    ...partsOf(new IntlMessageFormat(source, language, undefined, { ignoreTag: true }).getAst()),
  ];
}

const valuesIn = (parts) =>
  parts.filter((part) => part.type > 0 && part.value).map((part) => part.value);

function check(language, source, english) {
  const parts = parsed(source, language);
  const given = valuesIn(parsed(english, "en"));
  const found = valuesIn(parts)
    .filter((name) => !given.includes(name))
    .map((name) => `there is no value {${name}}`);
  const rules = new Intl.PluralRules(language);
  for (const { options } of parts.filter((part) => part.type === PLURAL)) {
    // A plural that only singles out some numbers, such as =0, counts no noun.
    const countsANoun = "one" in options || "few" in options;
    const lacking = [1, 2].filter((count) => countsANoun && !(rules.select(count) in options));
    found.push(...lacking.map((count) => `it has no plural form for ${count}`));
  }
  return found;
}

for (const language of readdirSync(FOLDER)) {
  for (const file of readdirSync(new URL("en", FOLDER)).filter((name) => name.endsWith(".json"))) {
    const [english, messages] = [read("en", file), read(language, file)];
    for (const key of Object.keys({ ...english, ...messages })) {
      const report = (fault) => faults.push(`${language}/${file}, ${key}: ${fault}`);
      try {
        if (key in english && key in messages)
          check(language, messages[key], english[key]).forEach(report);
        else report(key in english ? "it is missing" : "English has no such message");
      } catch (error) {
        report(error.message);
      }
    }
  }
}

console.log(faults.join("\n") || "The catalogues agree.");
process.exitCode = Number(faults.length > 0);
