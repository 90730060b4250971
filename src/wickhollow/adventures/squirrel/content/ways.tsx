<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ways" tilewidth="16" tileheight="16" tilecount="96" columns="16">
 <image source="ways.png" width="256" height="96"/>
 <tile id="80"><properties><property name="area" value="Woodland"/></properties></tile>
 <tile id="81"><properties><property name="area" value="Ocean"/></properties></tile>
 <tile id="82"><properties><property name="area" value="Swamp"/></properties></tile>
 <tile id="83"><properties><property name="area" value="Fire"/></properties></tile>
 <tile id="84"><properties><property name="area" value="Ice"/></properties></tile>
 <tile id="85"><properties><property name="area" value="Squirrel"/></properties></tile>
</tileset>
