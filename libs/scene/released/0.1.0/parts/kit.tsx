<?xml version="1.0" encoding="UTF-8"?>
<tileset name="kit" tilewidth="64" tileheight="32" tilecount="8" columns="4">
 <image source="kit.png" width="256" height="64"/>
 <tile id="1">
  <properties>
   <property name="nav" value="solid"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="nav" value="slow"/>
  </properties>
 </tile>
 <tile id="4" type="Furniture">
  <properties>
   <property name="footprint" value="0,0 1,0"/>
   <property name="job" value="stand"/>
   <property name="picture1" value="*"/>
   <property name="pivotX" type="float" value="0.25"/>
   <property name="tiles" value="4,5,6,7"/>
  </properties>
 </tile>
</tileset>
