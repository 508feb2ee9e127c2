name: Shoulder of Wind
summary: A gust barges one target like a docker in a hurry.
school: archemancy
difficulty: 1
speed: standard
range: near
extent: One creature or loose object
duration: Instant
effect: A hard knot of air strikes from any direction you choose, including from behind the target or beneath it.
  Roll the Damage Table. On 2 or more Hits, a target no heavier than a pony is also knocked flat or shoved to the
  edge of its Zone, as you prefer. Smoke and fog along the way are cleared for a round.
pool: { kind: damage, dice: 3, hit: 4, explode: 6 }
twist: The wind braces itself against you. The target is shoved, unhurt, and you are thrown just as far the other way.
safety: The gust is taken from your own lungs. You drop to your knees and cannot speak until the end of your next turn.
safetyAt:
  moderate: A rib cracks, for 3 HP.
  major: Lose 6 HP and faint for a round.
  dire: Lose 10 HP and faint for a Period.
prepared: {}
charmed:
  sympathy: a gull's feather
  grimoire: true
rite:
  text: Knot a fair wind into a cord. Untied, it strikes one target as listed, then settles down to fill a ship's sails.
  sympathy: a cord that has hung out through a gale
  grimoire: true
  toll: the wind you take is missing from your own next voyage
  duration: One day
keywords: [wind, air, push, knockback, prone, damage, attack]
related:
  - agate/thunder-owed
  - agate/the-sea-stands-up
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
