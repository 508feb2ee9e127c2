# Our stand-in Backlash table for Chronomancy (AG-S2).
- from: 1
  to: 14
  name: Dropped Moment
  minor: You miss a few seconds, and act last in the next round.
  moderate: You vanish, and return after missing two turns.
  major: You vanish for a day.
  dire: You vanish for a season, and return in mid-sentence.
- from: 15
  to: 27
  name: Stutter
  minor: You repeat your last sentence three times.
  moderate: On your next turn you must repeat your last movements, to no effect.
  major: Everyone in your Zone repeats the same round for a Period, while the world goes on.
  dire: Your Zone repeats the same Turn until someone from outside breaks the pattern.
- from: 28
  to: 39
  name: Years Called In
  minor: One lock of your hair turns white.
  moderate: You age a year, and lose 2 HP.
  major: You age ten years, and lose 5 HP.
  dire: You age thirty years, and everyone else in the Zone ages five.
- from: 40
  to: 50
  name: Treacle
  minor: You cannot take a Bonus Action on your next turn.
  moderate: For a Turn, you act only in every other round.
  major: You live at half speed for a day, with a Hindrance on all checks.
  dire: For a month, a day passes for each hour that you feel.
- from: 51
  to: 60
  name: Old Wounds
  minor: Your latest bruise comes back. Lose 1 HP.
  moderate: Your latest real wound reopens. Lose 4 HP.
  major: The worst wound of your life returns. Lose 8 HP.
  dire: Every wound that you ever had returns. Lose 14 HP.
- from: 61
  to: 70
  name: Moth and Rust
  minor: The food that you carry goes stale.
  moderate: One tool or weapon of yours ages past use.
  major: All your gear but your books ages a century.
  dire: Everything built within Far ages a century, and starts to come down.
- from: 71
  to: 79
  name: Green Again
  minor: Your voice breaks like an adolescent's for a Period.
  moderate: You are twelve years old in body for a Period.
  major: You are six years old in body for a week.
  dire: You lose the last five years from body and memory, until a year has passed.
- from: 80
  to: 87
  name: Out of Order
  minor: You answer each question just before it is asked, for a Turn.
  moderate: For a Turn, you must declare each action a round ahead.
  major: You live tomorrow before today, remember neither well, and take a Hindrance on both.
  dire: For a season, your days come shuffled. Each dawn the Weaver says what you do not yet know.
- from: 88
  to: 94
  name: The Last Page
  minor: You glimpse a small embarrassment, which comes true today.
  moderate: You see your next wound. It deals 3 HP more when it comes.
  major: You see a companion's death, and freeze for a round whenever the scene looks like it.
  dire: You see your own death, with its date. It is within the year unless you find what leads to it.
- from: 95
  to: 100
  name: Visitor
  minor: You from a minute hence appear, say "Don't", and vanish.
  moderate: Yesterday's you arrives for a Period. Any harm to them appears on you.
  major: An older, bitter you arrives for a week, set on stopping your plans.
  dire: A you from a ruined future arrives for good, and means to have your life.
