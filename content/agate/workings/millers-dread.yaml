name: Miller's Dread
summary: Fill the air with fine white dust that needs only a spark.
school: chymancy
otherSchools: [archemancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 4 }
difficulty: 7
speed: standard
range: far
extent: Everyone in a Zone
zone: true
duration: Up to one Turn
effect: "The air of the Zone turns to hanging flour. Nobody in it can see past arm's length, and invisible things
  show as hollows. The first flame or spark there sets it off, even the clash of steel on steel: roll the Damage
  Table once for everyone inside, and doors and shutters blow out. You can supply the spark as a Bonus Action on a
  later turn. Rain or a strong wind clears it in a round."
pool: { kind: damage, dice: 9, hit: 4, explode: 6 }
twist: The air is too damp. Everyone in the Zone is coated in clinging dough, and moves at half pace until scraped.
safety: The dust comes out of your own clothes, already warm. Lose 5 HP and your eyebrows.
safetyAt:
  major: Lose 3 more HP, and everyone beside you loses 4.
  dire: Your whole Zone goes up, and everyone in it loses 9 HP.
prepared:
  text: Nothing sets it off but your own spark.
charmed:
  sympathy: a handful of mill sweepings
  grimoire: true
keywords: [explosion, fire, fireball, area, damage, trap, smoke]
related:
  - agate/borrowed-ember
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
