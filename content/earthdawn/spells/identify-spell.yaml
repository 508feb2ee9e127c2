name: Identify Spell
summary: Names or partly describes a spell cast within as many rounds as the caster's Spellcasting rank.
discipline: wizard
circle: 3
edition: 3
reattuningDifficulty: 12
range: 30 yards
duration: 1 round
effect: Recognises a recent spell
castingDifficulty: Spell Defense of that spell's caster
doubt: The thread count of 0 comes from only one of three fan transcriptions; the other two give no number.
keywords: [detect magic, recognise]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 177 }
licence: game-facts
