name: Borrowed Ember
summary: Pinch a flame off its wick, carry it unburnt, and set it down or flick it at someone.
school: archemancy
difficulty: 0
speed: standard
range: near
extent: One flame, wick or creature
duration: Up to one Turn
effect: "Lift a flame no larger than a torch's from its fuel, which goes out, or rub a spark from your own warmth.
  It rides on your fingertip, bright as a candle, and ignores wind and rain. End the Working by dropping it on
  anything in range: tinder catches, and a creature suffers the Damage Table."
pool: { kind: damage, dice: 2, hit: 4 }
twist: The ember takes a liking to you. It lights your way for the Turn but will not leave your hand, and scorches
  whatever you pick up.
safety: The ember burrows under your fingernail. Lose 1 HP, and that finger smokes until you douse it.
safetyAt:
  moderate: Your sleeve catches too, for 2 more HP.
  major: The whole arm burns, for 5 more HP.
  dire: You go up like a wick, for 9 more HP.
prepared:
  text: The ember keeps until you need it.
  bonus: 0
  duration: Up to one Period
charmed:
  sympathy: a flint or a burnt match
  grimoire: true
rite:
  text: Light a hearth that needs no fuel. It burns nobody of the household, and any other hand in it suffers the
    Damage Table.
  sympathy: a coal from that household's last fire
  consent: whoever cooks there
  duration: One season
  extent: One hearth
keywords: [fire, light, ignite, extinguish, damage, attack]
related:
  - agate/cinder-lash
  - agate/burning-glass
  - agate/millers-dread
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
