name: Spirit Grip
summary: The caster's touch deals the Effect Test as damage, but fails on ground that is holy or warded against spirits.
discipline: nethermancer
circle: 1
edition: 3
reattuningDifficulty: 7
range: touch
duration: 1 round
effect: Willpower+6
castingDifficulty: target Spell Defense
damage: true
armor: physical
keywords: [attack, melee]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 199 }
licence: game-facts
