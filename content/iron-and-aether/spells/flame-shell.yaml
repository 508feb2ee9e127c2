name: Flame Shell
summary: Raises your Armor and burns those who come close.
lists: [Fire]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
damage:
  text: Burn, half proficiency
  types: [burn]
  scale: 0.5
  sustained: true
  lands: later
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - Your Armor rises by 1d8.
  - Anyone who comes within 1 m of you, or starts a turn there, takes burn damage (1d6 per two points of Arcane Power,
    rounded up, plus your spellcasting ability).
  - Anyone who touches you directly takes it as final damage.
doubt: The spell does not say how half proficiency is rounded. We round it up.
keywords: [fire, protect, shield]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
