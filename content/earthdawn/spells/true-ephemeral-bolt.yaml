name: True Ephemeral Bolt
summary: A real missile that looks just like Ephemeral Bolt hits one target, with the Effect Test as its damage.
discipline: illusionist
circle: 2
edition: 3
reattuningDifficulty: 8
range: 24 yards
duration: 1 round
effect: Willpower+3
castingDifficulty: target Spell Defense
damage: true
armor: physical
keywords: [attack, missile]
related: [earthdawn/ephemeral-bolt]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 205 }
licence: game-facts
