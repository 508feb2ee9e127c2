name: Panacea
summary: Cures a target's bodily conditions and brief diseases.
lists: [Life]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
area: { text: Single Target, shape: targets }
effects:
  - The target is no longer blinded, deafened, sickened or stunned.
  - Short-term disease, lasting 6 days at most, is cured, and an Enduring target is stabilised.
  - Blindness or deafness from a permanent injury is unaffected, as are conditions that come from a curse.
keywords: [cure, heal, disease, stabilise]
related: [iron-and-aether/mental-panacea, iron-and-aether/restore-the-body]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
