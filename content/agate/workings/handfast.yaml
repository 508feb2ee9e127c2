name: Handfast
summary: Tie a promise round the wrists of those who make it.
school: filimancy
otherSchools: [logomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 4 }
difficulty: 7
speed: prolonged
range: touch
extent: Two to six willing creatures
duration: A year and a day
effect: Each party speaks a promise, and a red line appears round their wrist. Once a day it gives a Boon on a check
  made to keep that promise, and it tightens in warning before a breach. Whoever knowingly breaks their word suffers
  the Damage Table, their line turns black for life, and the others know at once. A promise made under threat does
  not take. All together can agree to untie it.
pool: { kind: damage, dice: 9, hit: 4, explode: 6 }
twist: The cord binds each party to what the others thought they were promising.
safety: You are bound as surety. If any party breaks their word within the year, it is you who loses 6 HP.
safetyAt:
  major: You lose 10 HP, and wear the black line.
  dire: You must also keep their promise for them.
prepared:
  text: The cord follows a written contract, of any length, to the letter.
rite:
  text: The oath binds the parties' heirs as well.
  sympathy: a cord spun from something that each of them treasures
  consent: every party
  toll: each gives up a thing that the others choose
  duration: Three generations
  extraDice: 2
keywords: [oath, contract, promise, bargain, bond, social]
related:
  - agate/bylaw
  - agate/the-shears
  - agate/who-owes-whom
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
