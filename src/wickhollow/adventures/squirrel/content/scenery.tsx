<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="32" tileheight="32" tilecount="56" columns="8">
 <tileoffset x="-8" y="0"/>
 <image source="scenery.png" width="256" height="224"/>
</tileset>
