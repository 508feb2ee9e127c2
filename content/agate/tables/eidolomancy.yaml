# Our stand-in Backlash table for Eidolomancy (AG-S2).
- from: 1
  to: 14
  name: Dazzled
  minor: Spots fill your sight. Take a Hindrance on your next check.
  moderate: You are blind for a Turn.
  major: Everyone in your Zone is blind for a Period, and loses 3 HP.
  dire: A second sun flares. All within Far are blind for a day, and you for a season.
- from: 15
  to: 27
  name: Beacon
  minor: You glow like a candle for five Turns.
  moderate: You blaze with colour for a Period, and cannot hide.
  major: A pillar of light marks you for a day.
  dire: Your image, as tall as a mountain, copies your every act for a week.
- from: 28
  to: 39
  name: Borrowed Face
  minor: Your eyes and hair change colour for a day.
  moderate: You wear the face of the last person you wronged, for a day.
  major: You wear the face of a wanted criminal for a month.
  dire: You have no face. People see whoever they least want to, for a year.
- from: 40
  to: 50
  name: Things in the Corner
  minor: Something moves at the edge of your sight for a Period.
  moderate: One thing in each scene is not there, for a day.
  major: You see friends as foes and foes as friends for a Turn.
  dire: Everyone within Very Far shares a waking nightmare until dawn.
- from: 51
  to: 60
  name: Truant Shadow
  minor: Your shadow lags and makes rude signs for a Period.
  moderate: Your shadow acts out your intentions for a day.
  major: Your shadow leaves for a month, and commits crimes in your outline.
  dire: Your shadow stands up and takes your place. You follow at its heels until it is pinned at noon.
- from: 61
  to: 70
  name: Shards
  minor: The image breaks like glass. Lose 1 HP.
  moderate: Splinters of light cut you. Lose 4 HP.
  major: The view shatters and falls. Lose 7 HP, and everyone else in the Zone loses 3.
  dire: The sky comes down in panes. Everyone within Far loses 9 HP.
- from: 71
  to: 79
  name: Bleached
  minor: Your clothes lose their colour.
  moderate: You see only greys for a week.
  major: The Zone and everyone in it lose all colour for a year.
  dire: Light leaves the district, which lies in night for a month.
- from: 80
  to: 87
  name: Overlooked
  minor: The next person you address does not notice you.
  moderate: Your allies cannot see or hear you for a Turn. Enemies can.
  major: Nobody who likes you can perceive you for a week.
  dire: You become a mere image for a season, and can touch nothing.
- from: 88
  to: 94
  name: Glass Skull
  minor: Your next thought appears above your head as a picture.
  moderate: Your thoughts appear there for five Turns.
  major: Your dreams and memories play on nearby walls for a week.
  dire: Your worst memory is staged over the town each night for a season.
- from: 95
  to: 100
  name: It Will Not Fade
  minor: A scrap of illusion, such as a moth, follows you for good.
  moderate: A false door or floor appears close by, and stays a month.
  major: A figment turns solid, believes that it is real, and wants a home.
  dire: A phantom city settles over this place. Its people say that you are the illusion.
