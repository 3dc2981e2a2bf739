<?xml version="1.0" encoding="UTF-8"?>
<!-- Our own cards, from no printed game. -->
<deck version="1" system="opponent" kind="command" name="Trench Command Cards">
  <card id="patrol-left" name="Patrol Left" count="2" left="1"/>
  <card id="patrol-centre" name="Patrol Centre" count="2" centre="1"/>
  <card id="patrol-right" name="Patrol Right" count="2" right="1"/>
  <card id="sortie-left" name="Sortie Left" count="4" left="2"/>
  <card id="sortie-centre" name="Sortie Centre" count="4" centre="2"/>
  <card id="sortie-right" name="Sortie Right" count="4" right="2"/>
  <card id="push-left" name="Push Left" count="3" left="3"/>
  <card id="push-centre" name="Push Centre" count="4" centre="3"/>
  <card id="push-right" name="Push Right" count="3" right="3"/>
  <card id="offensive-left" name="Offensive Left" count="2" left="all"/>
  <card id="offensive-centre" name="Offensive Centre" count="2" centre="all"/>
  <card id="offensive-right" name="Offensive Right" count="2" right="all"/>
  <card id="stand-to" name="Stand To" count="2" left="1" centre="1" right="1"/>
  <card id="both-wings" name="Both Wings" count="1" left="2" right="2"/>
  <card id="whole-line" name="The Whole Line" count="2" left="2" centre="2" right="2"/>
  <card id="field-telephone" name="Field Telephone" count="3" anywhere="3"/>
  <card id="zero-hour" name="Zero Hour" count="3" chosen="all" kinds="infantry bombers" move="1"/>
  <card id="local-initiative" name="Local Initiative" count="2" chosen="hand"/>
  <card id="rifles-forward" name="Rifles Forward" count="2" anywhere="hand" kinds="infantry bombers"/>
  <card id="picked-men" name="Picked Men" count="2" anywhere="2" kinds="infantry bombers" move="1" dice="1"/>
  <card id="sustained-fire" name="Sustained Fire" count="2" anywhere="3" kinds="machine-gun mortar" dice="1"/>
  <card id="call-the-guns" name="Call the Guns" count="3" anywhere="1" kinds="infantry bombers machine-gun mortar artillery"/>
  <card id="answer-in-kind" name="Answer in Kind" count="2" anywhere="1" echoes="yes"/>
</deck>
