<?xml version="1.0" encoding="UTF-8"?>
<!-- Our own cards, from no printed game: a deck to copy when you enter a real one. -->
<deck version="1" system="solo" kind="combat" name="Sample Combat Cards">
  <card id="press-the-attack" name="Press the Attack" count="4" emblem="swords" cost="1"
        reminder="One unit rolls an extra die in close combat."/>
  <card id="steady-volley" name="Steady Volley" count="4" emblem="burst" cost="1"
        reminder="One unit rolls an extra die at range."/>
  <card id="quick-step" name="Quick Step" count="4" emblem="march" cost="1"
        reminder="One ordered unit moves an extra hex."/>
  <card id="stand-fast" name="Stand Fast" count="4" emblem="shield" cost="1"
        reminder="A unit under attack ignores one flag."/>
  <card id="messenger-arrives" name="Messenger Arrives" count="3" emblem="leader" cost="2"
        reminder="Order one more unit, anywhere."/>
  <card id="stragglers-return" name="Stragglers Return" count="3" emblem="rally" cost="3"
        reminder="A unit out of contact regains one block."/>
  <card id="ready-and-waiting" name="Ready and Waiting" count="2" emblem="counter" cost="3"
        reminder="When an enemy declares close combat, your unit rolls first."/>
</deck>
