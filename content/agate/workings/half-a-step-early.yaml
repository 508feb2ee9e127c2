name: Half a Step Early
summary: Borrow a heartbeat from later, and be already moving when trouble starts.
school: chronomancy
difficulty: 1
speed: free
range: touch
extent: Self
duration: Until the end of your next turn
effect: "Take a Boon on one check where quickness decides the matter: acting first, catching a falling thing,
  getting under a closing gate. The heartbeat is then repaid, and you cannot take a Bonus Action on your next turn.
  You cannot borrow again until you have repaid."
twist: You are early by rather too much. You get the Boon, but visibly flinch before the cause, which warns everyone
  else as well.
safety: The loan is called in first. You act last in the next round, and answer every question a beat late for a Turn.
safetyAt:
  moderate: You lose your next turn outright.
  major: You lose your next three turns.
  dire: You stand frozen for a Period.
prepared:
  text: You can give the Boon, and the debt, to a willing ally whom you touch.
charmed:
  sympathy: a hare's whisker
  grimoire: true
keywords: [initiative, haste, reflex, dodge, speed, time]
related:
  - agate/second-draft
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
