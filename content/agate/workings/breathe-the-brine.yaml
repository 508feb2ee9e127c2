name: Breathe the Brine
summary: Turn water into air as it passes the lips.
school: chymancy
otherSchools: [biomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 4
speed: standard
range: touch
extent: Up to four willing creatures
duration: One Period
effect: Any water that the targets inhale becomes cold, salty air. They can talk to anyone within arm's reach
  underwater, and the depth does not hurt their ears. It gives no warmth and no skill at swimming. A trail of
  bubbles marks each of them from above, and the air turns stale one Turn before the end, as a warning.
twist: The change runs both ways. The targets breathe water well, but choke on air until the Period is up.
safety: Your next breath turns to seawater. Lose 3 HP and spend a round coughing it up.
safetyAt:
  major: Every target does the same, and you lose 3 more HP.
  dire: It goes on for three rounds, at 4 HP a round.
prepared:
  text: It works on smoke and foul air as well.
charmed:
  sympathy: a fish's swim bladder
  grimoire: true
rite:
  text: The sea treats the targets as its own, and neither chills nor crushes them.
  sympathy: a caul or a mermaid's purse
  grimoire: true
  consent: the tide, asked at its turning
  toll: the finest thing you find below stays there
  duration: From one full moon to the next
keywords: [water breathing, underwater, swim, dive, drown, sea]
related:
  - agate/sealskin
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
