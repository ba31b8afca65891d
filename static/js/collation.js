// How names compare in a search, as in rules/engine/collation.py.
"use strict";

const fold = (() => {
  // The Latin letters that have no accent to take off, by their plain spelling.
  const SPELT = {
    "": "ƹɂʔʕʡʢ", "2": "ƨ", "5": "ƽ", "6": "ƅ", "]]": "ʭ", "a": "ɐɑɒʌ", "ae": "æ", "b": "ƀƃɓʙ",
    "c": "ƈǀȼɕ", "d": "ðđƌȡɖɗ", "db": "ȸ", "dz": "ƻʣʥ", "dzh": "ʤ", "e": "ǝɇɘəɛɜ", "er": "ɚɝ",
    "f": "ƒɸ", "fng": "ʩ", "g": "ǥɠɡɢɣʛ", "gh": "ƣ", "h": "ħɦɧʜ", "hw": "ƕ", "i": "ıɨɩɪɿʅ",
    "j": "ȷɉɟʄʝ", "k": "ƙʞ", "l": "łƚƛȴɫɬɭʟ", "ls": "ʪ", "lz": "ʫ", "lzh": "ɮ", "m": "ɱ", "n": "ƞȵɲɳɴ",
    "ng": "ŋ", "o": "øɔɞɵ", "oe": "œɶʚ", "ou": "ȣ", "p": "ƥ", "pc": "ʘ", "q": "ĸǃɋʗʠ", "qc": "ǂ",
    "qp": "ȹ", "r": "ɍɹɺɻɼɽɾʀʁ", "s": "ȿʂ", "sh": "ƪʃʆ", "ss": "ß", "t": "ŧƫƭȶʇʈ", "tc": "ʨ", "th": "þ",
    "ts": "ƾʦ", "tsh": "ʧ", "u": "ɤɷʉʊ", "v": "ʋ", "w": "ƿɯɰʍ", "ww": "ʬ", "x": "ǁʖ", "y": "ƴȝɏɥʎʏʮʯ",
    "z": "ƍƶȥɀʐʑ", "zh": "ƺʒʓ"
  };
  const plain = new Map(Object.entries(SPELT).flatMap(([as, letters]) => [...letters].map((letter) => [letter, as])));
  plain.set("ς", "σ");
  return (text) =>
    text
      .replaceAll("´", "")
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\u0300-\u036f\p{VS}]|(?=\p{Mn})[\p{Diacritic}\p{scx=Hebrew}\p{scx=Arabic}]/gu, "")
      .replace(/['`"ʹʻʼʾʿ′‚„\p{Pi}\p{Pf}\p{Cf}]/gu, "")
      .replace(/[^ -~]/gu, (letter) => plain.get(letter) ?? letter)
      .replace(/[\s\p{Pd}]+/gu, " ")
      .trim();
})();
