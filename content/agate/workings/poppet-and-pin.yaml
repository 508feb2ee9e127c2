name: Poppet and Pin
summary: Hurt a doll, and let the thread carry it to someone you cannot even see.
school: filimancy
otherSchools: [biomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 3 }
  - kind: story
    text: You have some of the target's hair, blood or worn clothing
difficulty: 5
speed: standard
range: very-far
extent: One creature
duration: Instant
effect: Bind the scrap into a doll and drive in a pin. Roll the Damage Table; walls and armour make no difference.
  On 4 or more Hits the pinned limb is useless for a round, or a pinned mouth is silent. The scrap burns away, and
  for one Turn the target can feel exactly which way the pain came from.
pool: { kind: damage, dice: 7, hit: 4, explode: 6 }
twist: The thread carries feeling and no harm. For a Period the target feels whatever the doll does, and hears what
  is said to it.
safety: One of your own hairs was caught in the stitching. Lose 4 HP in the place that you pinned.
safetyAt:
  major: Lose 3 more HP, and the doll stays tied to you for a week.
  dire: Lose 8 more HP, and the doll runs away.
charmed:
  sympathy: the doll, with the target's scrap in it
rite:
  text: The pin works at any distance, and its harm does not heal until it is drawn out.
  sympathy: a doll made wholly from the target's clothes
  toll: you lose 2 HP that do not heal either
  duration: Up to one season
  extraDice: 2
  sympathyBonus: true
keywords: [curse, doll, remote, damage, attack, hex]
related:
  - agate/the-shears
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
