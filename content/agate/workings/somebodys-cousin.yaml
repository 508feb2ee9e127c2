name: Somebody's Cousin
summary: Look like a person who obviously belongs here, though nobody can quite place you.
school: eidolomancy
otherSchools: [animancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 1 }
difficulty: 2
speed: standard
range: touch
extent: Self
duration: Up to one Period
slot: concentration
effect: "Each onlooker sees a half-familiar face in suitable clothes: a guest at the wedding, a new hand in the
  kitchen. Nobody challenges you for being present. Anyone who sees you do something out of place, or asks your
  name, can resist to see you as you are. It fails in any company of fewer than six. Afterwards no two witnesses
  agree on your looks."
twist: One person places you exactly, as a relative who owes them something, and will not be shaken off.
safety: You look like someone who was told never to come back. Strangers are hostile for five Turns.
safetyAt:
  moderate: It lasts a day.
  major: It lasts a week, and the watch has your description.
  dire: It lasts a season, and your friends see it too.
prepared:
  text: One companion on your arm is covered as well.
  bonus: 0
charmed:
  sympathy: something borrowed from a person who does belong
rite:
  text: A whole village remembers you vaguely and fondly.
  sympathy: bread from a table in that village
  toll: your own family struggles to place you
  duration: One season
  slot: none
keywords: [disguise, infiltrate, illusion, social, blend in]
related:
  - agate/still-life
  - agate/a-yard-to-the-left
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
