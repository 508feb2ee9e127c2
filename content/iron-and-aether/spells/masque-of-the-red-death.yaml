name: Masque of the Red Death
summary: Covers a target in bleeding sores that terrify those nearby.
lists: [Death]
mana: { text: "10", cost: 10 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 100m, metres: 100 }
damage:
  text: Rot
  types: [rot]
save:
  text: Willpower
  options: [willpower]
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - The target takes rot damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - On a failed save, sores open on it, and it bleeds from them and from the openings of its face. On a Partial Success,
    there is a 50% chance of the same.
  - While it bleeds, creatures within 10 m make a Willpower save against your Arcane Save DR. Those that fail are
    frightened of it.
doubt: Rot damage appears only in the stat line; the effects do not say when it lands, whether it repeats, or whether
  the save changes it.
keywords: [disease, bleed, frighten]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
