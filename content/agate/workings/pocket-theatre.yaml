name: Pocket Theatre
summary: Stage a tiny moving picture of anything that you remember or imagine.
school: eidolomancy
difficulty: 0
speed: standard
range: touch
extent: A space the size of a tea tray
duration: Up to five Turns
slot: focus
effect: Bright, finger-high figures play out whatever you wish above your palms, with thin little voices. Nobody
  could take them for real. A face or a floor plan shown from memory is as accurate as your memory, and gives a Boon
  to one check to recognise the person or find a way through the place.
twist: The players have opinions. They show the scene accurately, with you cast as the fool.
safety: A finger-high heckler sits on your shoulder and reviews your conduct for a Period.
safetyAt:
  moderate: It stays for a day.
  major: It is life-sized, and stays a week.
  dire: It brings a full house, for a season.
prepared:
  text: The scene can be set down on a table and left to run.
  bonus: 0
  slot: none
charmed:
  sympathy: a thimble or a peg doll
  grimoire: true
keywords: [illusion, image, map, show, entertain, portrait]
related:
  - agate/marsh-lantern
  - agate/paper-tiger
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
