name: Forty Winters
summary: Put a thing through decades of weather in a single breath.
school: chronomancy
otherSchools: [chymancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 4 }
difficulty: 7
speed: standard
range: near
extent: One creature, or an object up to the size of a gate
duration: Instant
effect: "Frost and thaw flicker over the target. Roll the Damage Table. Against an object, each Hit is also five
  years of neglect: rope fails at 1 Hit, timber at 4, iron at 7 and mortar at 9. A living creature sheds the years
  again by morning, but on 5 or more Hits it is grey and stiff until then, with a Hindrance on feats of strength or
  speed."
pool: { kind: damage, dice: 9, hit: 4, explode: 6 }
twist: The target gets forty springs instead. Wood sprouts, iron is buried in ivy, and a creature is unhurt and
  infuriatingly refreshed.
safety: The winters blow back on you. Lose 4 HP, and you are eighty years old until dawn.
safetyAt:
  major: It lasts a week, and your gear ages for good.
  dire: It lasts a year, and ten of the years stay.
prepared:
  text: You can age one part alone, such as a hinge, or age wine and cheese kindly.
charmed:
  sympathy: a rusted nail from a coffin or a wreck
  grimoire: true
keywords: [age, decay, rust, rot, break, damage, attack]
related:
  - agate/unbake
  - agate/tallow-iron
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
