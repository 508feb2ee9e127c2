name: Sealskin
summary: Put on an animal's hide and become the animal.
school: biomancy
otherSchools: [filimancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 3 }
  - kind: story
    text: You have the whole skin of a beast between a hare and a stag in size
difficulty: 6
speed: standard
range: touch
extent: One willing creature
duration: Until the skin is taken off, or one day
effect: The target becomes that beast, with its senses and its way of moving, and keeps their own mind, HP and eyes.
  They cannot speak or cast. Their gear goes under the skin with them. They can shrug it off as a Standard Action,
  which ends the Working. Until the next dawn, anyone who holds the empty skin can tell where they are.
twist: The change stops halfway, at the waist or the neck. The Weaver picks which half.
safety: The skin fastens on you, inside out. Lose 3 HP, and you are a bald and wretched version of the beast for a Period.
safetyAt:
  major: It lasts a week.
  dire: It lasts until someone unpicks it, stitch by stitch, over a month.
charmed:
  sympathy: the skin itself
rite:
  text: The skin can be put on and off at will.
  sympathy: a skin that the beast gave up by dying of old age
  consent: the beast's kin
  toll: whoever hides the skin can command its wearer to stay
  duration: Seven years
keywords: [shapeshift, transform, animal, swim, fly, disguise]
related:
  - agate/breathe-the-brine
  - agate/hounds-hour
  - agate/ride-the-gull
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
