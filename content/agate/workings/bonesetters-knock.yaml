name: Bonesetter's Knock
summary: Rap once on a broken body and everything jumps back where it belongs.
school: biomancy
otherSchools: [archemancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 3
speed: standard
range: touch
extent: One living creature
duration: Instant
effect: "Knock on the breastbone and roll the Healing Table. Dislocations go home, and arrowheads and splinters pop
  out. On 3 or more Hits one broken bone is whole as well. It hurts a great deal: the patient wakes if unconscious,
  and yells loudly enough to be heard at Far. A body will answer the knock once a day."
pool: { kind: healing, dice: 6, hit: 4, explode: 6 }
twist: The bone knits at once, slightly crooked. The patient regains 2 HP, and limps or fumbles until it is broken
  and set again.
safety: The knock rings back up your arm and puts out your shoulder. Lose 2 HP, and the arm hangs until someone resets it.
safetyAt:
  moderate: The wrist breaks, for 2 more HP.
  major: The arm breaks twice, for 5 more HP.
  dire: Every joint springs, for 9 more HP.
prepared:
  text: The patient feels nothing and makes no sound.
charmed:
  sympathy: a mended wishbone
  grimoire: true
rite:
  text: Straighten an old injury that healed badly.
  sympathy: the crutch or sling that they used
  consent: the patient
  toll: you feel the ache before every rain
  extraDice: 2
keywords: [heal, cure, bone, injury, revive, wound]
related:
  - agate/cats-lick
  - agate/soft-rain
  - agate/the-starfish-bargain
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
