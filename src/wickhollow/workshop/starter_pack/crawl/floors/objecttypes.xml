<?xml version='1.0' encoding='UTF-8'?>
<objecttypes>
 <objecttype name="start" color="#7ddc5a" />
 <objecttype name="stairs" color="#78b0ff">
  <property name="to" type="file" default="" />
  <property name="arrive" type="string" default="" />
  <property name="up" type="bool" default="false" />
  <property name="key" type="string" default="" />
  <property name="label" type="string" default="" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="door" color="#c08850">
  <property name="opens" type="object" default="0" />
  <property name="key" type="string" default="" />
  <property name="label" type="string" default="" />
  <property name="closes" type="object" default="0" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="chest" color="#ffd040">
  <property name="loot" type="string" default="" />
  <property name="opens" type="object" default="0" />
  <property name="final" type="bool" default="false" />
  <property name="text" type="string" default="" />
  <property name="key" type="string" default="" />
  <property name="label" type="string" default="" />
  <property name="closes" type="object" default="0" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="barrel" color="#a06838">
  <property name="loot" type="string" default="barrel" />
  <property name="opens" type="object" default="0" />
  <property name="final" type="bool" default="false" />
  <property name="closes" type="object" default="0" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="sign" color="#f0e0c0">
  <property name="text" type="string" default="" />
  <property name="opens" type="object" default="0" />
  <property name="closes" type="object" default="0" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="trigger" color="#d088ff">
  <property name="opens" type="object" default="0" />
  <property name="text" type="string" default="" />
  <property name="plate" type="bool" default="false" />
  <property name="closes" type="object" default="0" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="lever" color="#f5a3c7">
  <property name="opens" type="object" default="0" />
  <property name="text" type="string" default="" />
  <property name="label" type="string" default="" />
  <property name="look" type="string" propertytype="lever look" default="" />
  <property name="closes" type="object" default="0" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="secret door" color="#99a3b5">
  <property name="opens" type="object" default="0" />
  <property name="text" type="string" default="" />
  <property name="closes" type="object" default="0" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="portal" color="#4fa3e0">
  <property name="to" type="object" default="0" />
  <property name="key" type="string" default="" />
  <property name="label" type="string" default="" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="person" color="#2fae9c">
  <property name="text" type="string" default="" />
  <property name="wants" type="string" default="" />
  <property name="thanks" type="string" default="" />
  <property name="gives" type="string" default="" />
  <property name="opens" type="object" default="0" />
  <property name="look" type="string" propertytype="person look" default="" />
  <property name="closes" type="object" default="0" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="trap" color="#f07d32">
  <property name="effect" type="string" default="" />
  <property name="look" type="string" propertytype="trap look" default="" />
  <property name="every" type="float" default="0" />
  <property name="delay" type="float" default="0" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="stage" color="#b862d6">
  <property name="monster" type="object" default="0" />
  <property name="opens" type="object" default="0" />
  <property name="text" type="string" default="" />
  <property name="health" type="float" default="50" />
  <property name="closes" type="object" default="0" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="monster" color="#ff5048">
  <property name="kind" type="string" propertytype="monster kind" default="" />
  <property name="loot" type="string" default="" />
  <property name="opens" type="object" default="0" />
  <property name="closes" type="object" default="0" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="item" color="#58f0d0">
  <property name="kind" type="string" propertytype="item kind" default="" />
  <property name="opens" type="object" default="0" />
  <property name="closes" type="object" default="0" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
 <objecttype name="light" color="#ffb340">
  <property name="color" type="color" default="#ffffbe78" />
  <property name="radius" type="int" default="64" />
  <property name="fixture" type="string" propertytype="fixture" default="" />
  <property name="chance" type="float" default="100" />
  <property name="one_of" type="string" default="" />
  <property name="hard_only" type="bool" default="false" />
  <property name="only_with" type="object" default="0" />
 </objecttype>
</objecttypes>
