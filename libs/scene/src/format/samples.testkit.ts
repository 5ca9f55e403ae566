import { zlibSync } from 'fflate';
import { KIT, open, type Files } from '../scene.testkit';

export const packed = (gids: number[], compress = zlibSync) =>
  Buffer.from(compress(new Uint8Array(Uint32Array.from(gids).buffer))).toString('base64');

/** Uses every kind of record, and some that no Tiled has. */
export const RICH = `<?xml version="1.0" encoding="UTF-8"?>
<!-- A comment before the root 🙂 -->
<map version="1.10" tiledversion="1.12.0" class="Level" orientation="isometric" renderorder="right-down" width="4" height="3" tilewidth="64" tileheight="32" infinite="0" nextlayerid="8" nextobjectid="8" weather='rain'>
 <editorsettings>
  <export target="out/rich.lua" format="lua"/>
 </editorsettings>
 <properties>
  <property name="notes">Two lines,
&lt;café&gt; &amp; more</property>
  <property name="stats" type="class" propertytype="Stats">
   <properties>
    <property name="icon" type="file" value="art/kit.png"/>
    <property name="speed" type="float" value="3"/>
   </properties>
  </property>
  <property name="route" type="list">
   <item type="object" value="2"/>
   <item type="list">
    <item type="bool" value="true"/>
   </item>
  </property>
 </properties>
 <tileset firstgid="1" source="art/kit.tsx"/>
 <tileset firstgid="17" name="loose" tilewidth="32" tileheight="32" tilecount="2" columns="0">
  <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="0"/>
  <tile id="0" x="32" y="0" width="32" height="16">
   <image source="art/kit.png" trans="ff00ff" width="256" height="256"/>
   <objectgroup draworder="index" id="2">
    <object id="1" x="0" y="0" width="8" height="8"/>
   </objectgroup>
  </tile>
  <tile id="9" class="Torch">
   <image source="art/kit.png" width="256" height="256"/>
   <animation>
    <frame tileid="0" duration="100"/>
   </animation>
  </tile>
  <wangsets>
   <wangset name="Paths" type="corner" tile="-1">
    <wangcolor name="Dirt" color="#ff0000" tile="-1" probability="1"/>
    <wangtile tileid="0" wangid="0,1,0,1,0,1,0,0"/>
   </wangset>
  </wangsets>
 </tileset>
 <layer id="1" name="Floor" width="4" height="3">
  <data encoding="csv">
1,1,1,1,
1,2147483650,1,1,
1,1,1,0
</data>
 </layer>
 <!-- Upstairs -->
 <group id="2" name="Upper" offsety="-8.50" opacity="0.5">
  <layer id="3" name="Packed" width="4" height="3" mode="add">
   <data encoding="base64" compression="zlib">
   ${packed([0, 0, 2, 0, 0, 0, 0, 0, 17, 0, 0, 0])}
   </data>
  </layer>
  <imagelayer id="4" name="Sky" repeatx="1">
   <image source="art/kit.png" width="256" height="256"/>
  </imagelayer>
 </group>
 <objectgroup id="5" name="Things">
  <object id="1" name="Seat" gid="5" x="64" y="64" width="64" height="64" mood="calm"/>
  <object id="2" name="Path" x="1.50" y="2">
   <polyline points="0,0 32,0 32,16"/>
   <future depth="3"><inner/></future>
  </object>
  <object id="3" x="0" y="0" width="40" height="20">
   <text wrap="1" halign="right">Hello &amp; welcome</text>
  </object>
  <object id="4" template="art/crate.tx" x="96" y="32">
   <properties>
   </properties>
  </object>
  <object id="5" class="Pond" x="0" y="0" width="30" height="10" opacity="0.5">
   <capsule/>
  </object>
 </objectgroup>
 <objectgroup id="6" name="Empty"/>
</map>
`;

/** As old versions and other tools wrote: no ids, no declaration, an element for each tile. */
export const ANCIENT = `<map height="2" orientation="orthogonal" tileheight="32" tilewidth="32" version="1.0" width="2">
\t<tileset firstgid="1" name="old" tileheight="64" tilewidth="64">
\t\t<image source="art/kit.png" />
\t\t<terraintypes>
\t\t\t<terrain name="Grass" tile="0" />
\t\t</terraintypes>
\t\t<tile id="0" terrain="0,0,,0" />
\t</tileset>
\t<layer height="2" name="ground" width="2">
\t\t<data>
\t\t\t<tile gid="1" />
\t\t\t<tile gid="0" />
\t\t\t<tile gid="2" />
\t\t\t<tile gid="3" />
\t\t</data>
\t</layer>
\t<objectgroup name="things">
\t\t<object name="a" x="1" y="2" />
\t\t<object name="b" x="3" y="4" />
\t</objectgroup>
</map>`;

export const ENDLESS = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="isometric" width="4" height="3" tilewidth="64" tileheight="32" infinite="1" nextlayerid="4" nextobjectid="1">
 <tileset firstgid="1" source="art/kit.tsx"/>
 <layer id="1" name="Floor" width="4" height="3">
  <data encoding="csv">
   <chunk x="-2" y="-2" width="2" height="2">
1,0,
0,2
</chunk>
  </data>
 </layer>
 <layer id="2" name="Empty" width="4" height="3">
  <data encoding="base64" compression="gzip"/>
 </layer>
 <objectgroup id="3" name="Things"/>
</map>
`;

/** In the layout of Tiled's own JSON writer. */
export const TILED_JSON = `{ "height":2,
 "infinite":false,
 "layers":[
        {
         "data":[1, 1, 1,
            1, 2, 1],
         "height":2,
         "id":1,
         "name":"Floor",
         "type":"tilelayer",
         "width":3
        }, 
        {
         "id":2,
         "name":"Things",
         "objects":[
                {
                 "id":1,
                 "name":"caf\\u00e9",
                 "plugin":{"deep":[1, null]},
                 "x":1.0,
                 "y":2
                }],
         "type":"objectgroup"
        }],
 "nextlayerid":3,
 "nextobjectid":2,
 "orientation":"isometric",
 "tileheight":32,
 "tilesets":[
        {
         "firstgid":1,
         "source":"art\\/kit.tsx"
        }],
 "tilewidth":64,
 "type":"map",
 "width":3
}`;

export const ASSETS: Files = {
  ...KIT,
  'art/crate.tx': `<template>
 <tileset firstgid="1" source="kit.tsx"/>
 <object name="Crate" gid="1073741826" width="64" height="64">
  <properties><property name="loot" type="file" value="loot.txt"/></properties>
 </object>
</template>`,
};

export const openSample = (path: string, text: string) => open({ [path]: text, ...ASSETS });
