<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="things" tilewidth="16" tileheight="16" tilecount="60" columns="10">
 <image source="things.png" width="160" height="96" />
 <tile id="0" type="start" />
 <tile id="1" type="stairs" />
 <tile id="2" type="door" />
 <tile id="3" type="chest" />
 <tile id="4" type="barrel" />
 <tile id="5" type="sign" />
 <tile id="6" type="chest">
  <properties>
   <property name="final" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7" type="trigger">
  <properties>
   <property name="plate" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8" type="monster">
  <properties>
   <property name="kind" type="string" value="" />
  </properties>
 </tile>
 <tile id="9" type="item">
  <properties>
   <property name="kind" type="string" value="" />
  </properties>
 </tile>
 <tile id="10" type="monster">
  <properties>
   <property name="kind" type="string" value="Frogling" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="11" type="monster">
  <properties>
   <property name="kind" type="string" value="Rat" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="12" type="monster">
  <properties>
   <property name="kind" type="string" value="Snek" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="13" type="monster">
  <properties>
   <property name="kind" type="string" value="Ghust" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="14" type="monster">
  <properties>
   <property name="kind" type="string" value="Troll" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="15" type="monster">
  <properties>
   <property name="kind" type="string" value="Tortile" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="16" type="monster">
  <properties>
   <property name="kind" type="string" value="Blorb" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="17" type="monster">
  <properties>
   <property name="kind" type="string" value="DudeBro" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="18" type="monster">
  <properties>
   <property name="kind" type="string" value="Munk" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="19" type="monster">
  <properties>
   <property name="kind" type="string" value="Moderator" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="20" type="light">
  <properties>
   <property name="fixture" type="string" value="torch" propertytype="fixture" />
  </properties>
 </tile>
 <tile id="21" type="light">
  <properties>
   <property name="fixture" type="string" value="brazier" propertytype="fixture" />
  </properties>
 </tile>
 <tile id="22" type="light">
  <properties>
   <property name="fixture" type="string" value="candles" propertytype="fixture" />
  </properties>
 </tile>
 <tile id="23" type="light">
  <properties>
   <property name="fixture" type="string" value="crystal" propertytype="fixture" />
  </properties>
 </tile>
 <tile id="24" type="light">
  <properties>
   <property name="fixture" type="string" value="lantern" propertytype="fixture" />
  </properties>
 </tile>
 <tile id="25" type="light" />
 <tile id="26" type="item">
  <properties>
   <property name="kind" type="string" value="Fud" propertytype="item kind" />
  </properties>
 </tile>
 <tile id="27" type="item">
  <properties>
   <property name="kind" type="string" value="Potion" propertytype="item kind" />
  </properties>
 </tile>
 <tile id="28" type="item">
  <properties>
   <property name="kind" type="string" value="Shield" propertytype="item kind" />
  </properties>
 </tile>
 <tile id="29" type="item">
  <properties>
   <property name="kind" type="string" value="Fury Potion" propertytype="item kind" />
  </properties>
 </tile>
 <tile id="30" type="item">
  <properties>
   <property name="kind" type="string" value="Fireballs" propertytype="item kind" />
  </properties>
 </tile>
 <tile id="31" type="item">
  <properties>
   <property name="kind" type="string" value="Monies" propertytype="item kind" />
  </properties>
 </tile>
 <tile id="32" type="stairs">
  <properties>
   <property name="up" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33" type="lever" />
 <tile id="34" type="secret door" />
 <tile id="35" type="portal" />
 <tile id="36" type="stage" />
 <tile id="37" type="item">
  <properties>
   <property name="kind" type="string" value="Brass Key" propertytype="item kind" />
  </properties>
 </tile>
 <tile id="38" type="item">
  <properties>
   <property name="kind" type="string" value="Silver Key" propertytype="item kind" />
  </properties>
 </tile>
 <tile id="39" type="item">
  <properties>
   <property name="kind" type="string" value="Bone Key" propertytype="item kind" />
  </properties>
 </tile>
 <tile id="40" type="door">
  <properties>
   <property name="key" type="string" value="Brass Key" />
  </properties>
 </tile>
 <tile id="41" type="door">
  <properties>
   <property name="key" type="string" value="Silver Key" />
  </properties>
 </tile>
 <tile id="42" type="door">
  <properties>
   <property name="key" type="string" value="Bone Key" />
  </properties>
 </tile>
 <tile id="43" type="person">
  <properties>
   <property name="look" type="string" value="hermit" propertytype="person look" />
  </properties>
 </tile>
 <tile id="44" type="person">
  <properties>
   <property name="look" type="string" value="miner" propertytype="person look" />
  </properties>
 </tile>
 <tile id="45" type="person">
  <properties>
   <property name="look" type="string" value="cook" propertytype="person look" />
  </properties>
 </tile>
 <tile id="46" type="person">
  <properties>
   <property name="look" type="string" value="guard" propertytype="person look" />
  </properties>
 </tile>
 <tile id="47" type="person">
  <properties>
   <property name="look" type="string" value="spirit" propertytype="person look" />
  </properties>
 </tile>
 <tile id="48" type="trap">
  <properties>
   <property name="effect" type="string" value="Spikes" />
  </properties>
 </tile>
 <tile id="49" type="trap">
  <properties>
   <property name="effect" type="string" value="Poison" />
  </properties>
 </tile>
 <tile id="50" type="trap">
  <properties>
   <property name="effect" type="string" value="Regeneration" />
  </properties>
 </tile>
 <tile id="51" type="trap">
  <properties>
   <property name="effect" type="string" value="Frost" />
  </properties>
 </tile>
 <tile id="52" type="trap">
  <properties>
   <property name="effect" type="string" value="Haste" />
  </properties>
 </tile>
 <tile id="56" type="monster">
  <properties>
   <property name="kind" type="string" value="Spitter" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="57" type="monster">
  <properties>
   <property name="kind" type="string" value="Bullfrog" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="58" type="monster">
  <properties>
   <property name="kind" type="string" value="King Croak" propertytype="monster kind" />
  </properties>
 </tile>
 <tile id="59" type="monster">
  <properties>
   <property name="kind" type="string" value="Eel" propertytype="monster kind" />
  </properties>
 </tile>
</tileset>
