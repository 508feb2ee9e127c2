name: Ephemeral Bolt
summary: An illusory missile hits one target, with the Effect Test as its damage.
discipline: illusionist
circle: 2
edition: 3
reattuningDifficulty: 9
range: 24 yards
duration: 1 round
effect: Willpower+7
castingDifficulty: target Spell Defense
damage: true
armor: physical
keywords: [attack, missile]
related: [earthdawn/true-ephemeral-bolt]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 167 }
licence: game-facts
