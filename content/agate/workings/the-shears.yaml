name: The Shears
summary: "Cut one tie: a curse, an oath, a summoning or a love."
school: filimancy
otherSchools: [animancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 5 }
difficulty: 9
speed: standard
range: near
extent: One bond
duration: Instant
effect: Name a bond that has one end in a creature or object in range, and close two fingers on it. A magical bond
  of Difficulty 11 or less ends without triggering its penalty. A piece of Sympathy stops being one. A tie of
  feeling goes slack, leaving the memories but none of the pull; either holder can resist that. Both ends feel the
  cut, wherever they are.
twist: The bond is cut, and the loose end fastens on the nearest person who has none like it.
safety: The blades slip, and cut one of your own ties. A friend of the Weaver's choosing feels nothing for you for a
  season.
safetyAt:
  dire: It is your dearest, and you must begin again as strangers.
prepared:
  text: You learn who was at the other end, and where they are.
charmed:
  sympathy: a pair of iron sheep shears
  grimoire: true
rite:
  text: Cut a bond of any Difficulty, even one that runs in a bloodline.
  sympathy: the thing on which the bond was first made
  consent: the one who is bound
  toll: a bond of your own, of equal weight
keywords: [dispel, curse, break, oath, free, sever, remove curse]
related:
  - agate/handfast
  - agate/who-owes-whom
  - agate/poppet-and-pin
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
