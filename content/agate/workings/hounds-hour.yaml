name: Hound's Hour
summary: Trade colour vision for a nose that can follow yesterday's footsteps.
school: biomancy
otherSchools: [animancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 1 }
difficulty: 2
speed: standard
range: touch
extent: One willing creature
duration: One Period
effect: The target can follow a trail up to a day old, tell individuals apart by scent, and smell fear, sickness and
  anyone hidden Near. They take a Boon on checks to track. Meanwhile they see only in greys, and a strong stench,
  such as a tannery's, gives them a Hindrance on everything. Running water breaks a trail.
twist: The nose comes with the rest of the hound's views. The target must resist to ignore food, or anything that runs.
safety: You become the most interesting smell in town. Every dog within Very Far seeks you out for a Period.
safetyAt:
  moderate: It lasts a day.
  major: It lasts a week, and wolves come too.
  dire: It lasts a season, and they are hunting.
prepared:
  text: You can give an owl's ears or a hawk's eyes instead, at the cost of the sense of smell.
  bonus: 0
charmed:
  sympathy: a worn dog collar
  grimoire: true
keywords: [track, scent, senses, hunt, detect, animal]
related:
  - agate/ride-the-gull
  - agate/sealskin
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
