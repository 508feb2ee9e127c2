name: Quickstart
summary: A reaction that raises your initiative as a fight begins.
lists: [Possibility]
mana: { text: "1", cost: 1 }
time: { text: 1 reaction, reaction: true }
range: { text: 10m, metres: 10 }
area: { text: Single Target, shape: targets }
effects:
  - You can cast this only as the GM declares that combat has begun.
  - Your initiative for that fight rises by half your Arcane Power.
doubt: The stat line gives 10 m range and a single target, but the effect raises only the caster's initiative. The
  rounding of the half is not stated.
keywords: [initiative]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
