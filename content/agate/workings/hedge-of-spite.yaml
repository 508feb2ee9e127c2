name: Hedge of Spite
summary: Raise a blackthorn hedge that holds a grudge against one kind of trespasser.
school: biomancy
otherSchools: [filimancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 4
speed: standard
range: near
extent: A line across one Zone
duration: One Period
effect: A hedge twice your height tears up through soil or floorboards, though not through solid rock. Name whom it
  hates, in three words or fewer. It parts for everyone else. A hated creature that forces through suffers the
  Damage Table, and on 4 or more Hits is held until it spends a Standard Action. Hacking or burning a gap takes
  three rounds.
pool: { kind: damage, dice: 6, hit: 4, explode: 6 }
twist: The hedge comes up in full blossom and without a thorn. It blocks sight, and stops nobody.
safety: The hedge comes up in a tight ring and hates you. Lose 3 HP getting out, or wait a Period.
safetyAt:
  major: It costs 7 HP, or a day.
  dire: It costs 12 HP, and never withers.
prepared:
  text: The hedge can bend, or close into a ring.
charmed:
  sympathy: a blackthorn spine
  grimoire: true
rite:
  text: The hedge encloses a farmstead and takes root for good, though its hatred fades.
  sympathy: a handful of earth from each corner of the land
  consent: the land
  toll: a drop of your blood at every gate, for 2 HP in all
  duration: One year
  extent: The bounds of one holding
keywords: [wall, barrier, thorn, plant, damage, defence]
related:
  - agate/snarl
  - agate/hurry-the-seed
  - agate/bone-orchard
  - agate/the-wood-takes-it-back
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
