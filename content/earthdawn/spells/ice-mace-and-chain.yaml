name: Ice Mace and Chain
summary: Bolas of ice deal the Effect Test as damage and leave the target Harried through the next round, unless a
  damage die explodes.
discipline: elementalist
circle: 3
edition: 3
reattuningDifficulty: 15
range: 16 yards
duration: 2 rounds
effect: Willpower+5
castingDifficulty: target Spell Defense
damage: true
armor: physical
keywords: [attack, cold, entangle]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 176 }
licence: game-facts
