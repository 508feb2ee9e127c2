name: Rust
summary: A non-magical metal weapon, armor or shield loses 1 point per Result Level until it is repaired, and is
  destroyed at zero.
discipline: elementalist
circle: 3
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: 12 yards
duration: 1 round
effect: Lowers weapon Damage Step or Physical Armor
castingDifficulty: higher Spell Defense of item and bearer
keywords: [weaken, corrode, metal]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 194 }
licence: game-facts
