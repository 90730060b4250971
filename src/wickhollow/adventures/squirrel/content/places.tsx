<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="places" tilewidth="32" tileheight="32" tilecount="18" columns="6">
 <image source="places.png" width="192" height="96"/>
 <tile id="0" type="building"></tile>
 <tile id="1" type="building"></tile>
 <tile id="2" type="building"></tile>
 <tile id="3" type="building"></tile>
 <tile id="4" type="building"></tile>
 <tile id="5" type="building"></tile>
 <tile id="6" type="building"></tile>
 <tile id="7" type="building"></tile>
 <tile id="8" type="building"></tile>
 <tile id="9" type="building"></tile>
 <tile id="10" type="building"></tile>
 <tile id="11" type="tunnel"></tile>
 <tile id="12" type="tunnel"></tile>
 <tile id="13" type="fountain"><animation><frame tileid="13" duration="260"/><frame tileid="15" duration="260"/><frame tileid="16" duration="260"/></animation></tile>
 <tile id="14" type="start"><animation><frame tileid="14" duration="260"/><frame tileid="17" duration="260"/></animation></tile>
</tileset>
