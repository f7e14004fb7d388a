<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wordtray.Wordtray</id>
  <name>Wordtray</name>
  <summary>Shake the dice and find the words</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Shake a tray of lettered dice, and trace as many words as you can in three minutes. Then see every word that you
      missed, with the everyday ones first and each path drawn on the board.
    </p>
    <p>Play in twenty languages, alone or against the computer, or host a party that friends join from their phones' browsers.</p>
  </description>
  <launchable type="desktop-id">org.wordtray.Wordtray.desktop</launchable>
  <provides>
    <binary>wordtray</binary>
    <binary>wordtray-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
