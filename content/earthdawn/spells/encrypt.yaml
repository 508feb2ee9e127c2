name: Encrypt
summary: An illusion scrambles writing for all but the caster, with the Effect Test as the difficulty to read it.
discipline: illusionist
circle: 2
edition: 3
reattuningDifficulty: 11
range: touch
duration: Rank hours
effect: Willpower+4
castingDifficulty: Spell Defense of book or paper
keywords: [secret, writing, code]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 166 }
licence: game-facts
