<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="dungeon" tilewidth="16" tileheight="16" tilecount="1536" columns="32">
 <image source="dungeon.png" width="512" height="768" />
 <tile id="6" probability="0.15" />
 <tile id="7" probability="0.15" />
 <tile id="14" probability="0.15" />
 <tile id="15" probability="0.15" />
 <tile id="22" probability="0.15" />
 <tile id="23" probability="0.15" />
 <tile id="30" probability="0.15" />
 <tile id="31" probability="0.15" />
 <tile id="38" probability="0.15" />
 <tile id="39" probability="0.15" />
 <tile id="46" probability="0.15" />
 <tile id="47" probability="0.15" />
 <tile id="54" probability="0.15" />
 <tile id="55" probability="0.15" />
 <tile id="62" probability="0.15" />
 <tile id="63" probability="0.15" />
 <tile id="70" probability="0.15" />
 <tile id="71" probability="0.15" />
 <tile id="192">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="626" probability="0.15" />
 <tile id="627" probability="0.15" />
 <tile id="628" probability="0.15" />
 <tile id="632" probability="0.15" />
 <tile id="633" probability="0.15" />
 <tile id="634" probability="0.15" />
 <tile id="635" probability="0.15" />
 <tile id="636" probability="0.15" />
 <tile id="637" probability="0.15" />
 <tile id="638" probability="0.15" />
 <tile id="690" probability="0.15" />
 <tile id="691" probability="0.15" />
 <tile id="692" probability="0.15" />
 <tile id="696" probability="0.15" />
 <tile id="697" probability="0.15" />
 <tile id="698" probability="0.15" />
 <tile id="699" probability="0.15" />
 <tile id="700" probability="0.15" />
 <tile id="701" probability="0.15" />
 <tile id="702" probability="0.15" />
 <tile id="754" probability="0.15" />
 <tile id="755" probability="0.15" />
 <tile id="756" probability="0.15" />
 <tile id="760" probability="0.15" />
 <tile id="761" probability="0.15" />
 <tile id="762" probability="0.15" />
 <tile id="763" probability="0.15" />
 <tile id="764" probability="0.15" />
 <tile id="765" probability="0.15" />
 <tile id="766" probability="0.15" />
 <tile id="1024">
  <animation>
   <frame tileid="1024" duration="280" />
   <frame tileid="1088" duration="280" />
   <frame tileid="1152" duration="280" />
   <frame tileid="1216" duration="280" />
  </animation>
 </tile>
 <tile id="1025">
  <animation>
   <frame tileid="1025" duration="280" />
   <frame tileid="1089" duration="280" />
   <frame tileid="1153" duration="280" />
   <frame tileid="1217" duration="280" />
  </animation>
 </tile>
 <tile id="1026">
  <animation>
   <frame tileid="1026" duration="280" />
   <frame tileid="1090" duration="280" />
   <frame tileid="1154" duration="280" />
   <frame tileid="1218" duration="280" />
  </animation>
 </tile>
 <tile id="1027">
  <animation>
   <frame tileid="1027" duration="280" />
   <frame tileid="1091" duration="280" />
   <frame tileid="1155" duration="280" />
   <frame tileid="1219" duration="280" />
  </animation>
 </tile>
 <tile id="1028">
  <animation>
   <frame tileid="1028" duration="280" />
   <frame tileid="1092" duration="280" />
   <frame tileid="1156" duration="280" />
   <frame tileid="1220" duration="280" />
  </animation>
 </tile>
 <tile id="1029">
  <animation>
   <frame tileid="1029" duration="280" />
   <frame tileid="1093" duration="280" />
   <frame tileid="1157" duration="280" />
   <frame tileid="1221" duration="280" />
  </animation>
 </tile>
 <tile id="1030">
  <animation>
   <frame tileid="1030" duration="280" />
   <frame tileid="1094" duration="280" />
   <frame tileid="1158" duration="280" />
   <frame tileid="1222" duration="280" />
  </animation>
 </tile>
 <tile id="1031">
  <animation>
   <frame tileid="1031" duration="280" />
   <frame tileid="1095" duration="280" />
   <frame tileid="1159" duration="280" />
   <frame tileid="1223" duration="280" />
  </animation>
 </tile>
 <tile id="1032">
  <animation>
   <frame tileid="1032" duration="280" />
   <frame tileid="1096" duration="280" />
   <frame tileid="1160" duration="280" />
   <frame tileid="1224" duration="280" />
  </animation>
 </tile>
 <tile id="1033">
  <animation>
   <frame tileid="1033" duration="280" />
   <frame tileid="1097" duration="280" />
   <frame tileid="1161" duration="280" />
   <frame tileid="1225" duration="280" />
  </animation>
 </tile>
 <tile id="1034">
  <animation>
   <frame tileid="1034" duration="280" />
   <frame tileid="1098" duration="280" />
   <frame tileid="1162" duration="280" />
   <frame tileid="1226" duration="280" />
  </animation>
 </tile>
 <tile id="1035">
  <animation>
   <frame tileid="1035" duration="280" />
   <frame tileid="1099" duration="280" />
   <frame tileid="1163" duration="280" />
   <frame tileid="1227" duration="280" />
  </animation>
 </tile>
 <tile id="1036">
  <animation>
   <frame tileid="1036" duration="280" />
   <frame tileid="1100" duration="280" />
   <frame tileid="1164" duration="280" />
   <frame tileid="1228" duration="280" />
  </animation>
 </tile>
 <tile id="1037">
  <animation>
   <frame tileid="1037" duration="280" />
   <frame tileid="1101" duration="280" />
   <frame tileid="1165" duration="280" />
   <frame tileid="1229" duration="280" />
  </animation>
 </tile>
 <tile id="1038">
  <animation>
   <frame tileid="1038" duration="280" />
   <frame tileid="1102" duration="280" />
   <frame tileid="1166" duration="280" />
   <frame tileid="1230" duration="280" />
  </animation>
 </tile>
 <tile id="1039">
  <animation>
   <frame tileid="1039" duration="280" />
   <frame tileid="1103" duration="280" />
   <frame tileid="1167" duration="280" />
   <frame tileid="1231" duration="280" />
  </animation>
 </tile>
 <tile id="1040">
  <animation>
   <frame tileid="1040" duration="280" />
   <frame tileid="1104" duration="280" />
   <frame tileid="1168" duration="280" />
   <frame tileid="1232" duration="280" />
  </animation>
 </tile>
 <tile id="1041">
  <animation>
   <frame tileid="1041" duration="280" />
   <frame tileid="1105" duration="280" />
   <frame tileid="1169" duration="280" />
   <frame tileid="1233" duration="280" />
  </animation>
 </tile>
 <tile id="1042">
  <animation>
   <frame tileid="1042" duration="280" />
   <frame tileid="1106" duration="280" />
   <frame tileid="1170" duration="280" />
   <frame tileid="1234" duration="280" />
  </animation>
 </tile>
 <tile id="1043">
  <animation>
   <frame tileid="1043" duration="280" />
   <frame tileid="1107" duration="280" />
   <frame tileid="1171" duration="280" />
   <frame tileid="1235" duration="280" />
  </animation>
 </tile>
 <tile id="1044">
  <animation>
   <frame tileid="1044" duration="280" />
   <frame tileid="1108" duration="280" />
   <frame tileid="1172" duration="280" />
   <frame tileid="1236" duration="280" />
  </animation>
 </tile>
 <tile id="1045">
  <animation>
   <frame tileid="1045" duration="280" />
   <frame tileid="1109" duration="280" />
   <frame tileid="1173" duration="280" />
   <frame tileid="1237" duration="280" />
  </animation>
 </tile>
 <tile id="1046">
  <animation>
   <frame tileid="1046" duration="280" />
   <frame tileid="1110" duration="280" />
   <frame tileid="1174" duration="280" />
   <frame tileid="1238" duration="280" />
  </animation>
 </tile>
 <tile id="1047">
  <animation>
   <frame tileid="1047" duration="280" />
   <frame tileid="1111" duration="280" />
   <frame tileid="1175" duration="280" />
   <frame tileid="1239" duration="280" />
  </animation>
 </tile>
 <tile id="1048">
  <animation>
   <frame tileid="1048" duration="280" />
   <frame tileid="1112" duration="280" />
   <frame tileid="1176" duration="280" />
   <frame tileid="1240" duration="280" />
  </animation>
 </tile>
 <tile id="1049">
  <animation>
   <frame tileid="1049" duration="280" />
   <frame tileid="1113" duration="280" />
   <frame tileid="1177" duration="280" />
   <frame tileid="1241" duration="280" />
  </animation>
 </tile>
 <tile id="1050">
  <animation>
   <frame tileid="1050" duration="280" />
   <frame tileid="1114" duration="280" />
   <frame tileid="1178" duration="280" />
   <frame tileid="1242" duration="280" />
  </animation>
 </tile>
 <tile id="1051">
  <animation>
   <frame tileid="1051" duration="280" />
   <frame tileid="1115" duration="280" />
   <frame tileid="1179" duration="280" />
   <frame tileid="1243" duration="280" />
  </animation>
 </tile>
 <tile id="1052">
  <animation>
   <frame tileid="1052" duration="280" />
   <frame tileid="1116" duration="280" />
   <frame tileid="1180" duration="280" />
   <frame tileid="1244" duration="280" />
  </animation>
 </tile>
 <tile id="1053">
  <animation>
   <frame tileid="1053" duration="280" />
   <frame tileid="1117" duration="280" />
   <frame tileid="1181" duration="280" />
   <frame tileid="1245" duration="280" />
  </animation>
 </tile>
 <tile id="1054">
  <animation>
   <frame tileid="1054" duration="280" />
   <frame tileid="1118" duration="280" />
   <frame tileid="1182" duration="280" />
   <frame tileid="1246" duration="280" />
  </animation>
 </tile>
 <tile id="1055">
  <animation>
   <frame tileid="1055" duration="280" />
   <frame tileid="1119" duration="280" />
   <frame tileid="1183" duration="280" />
   <frame tileid="1247" duration="280" />
  </animation>
 </tile>
 <tile id="1056">
  <animation>
   <frame tileid="1056" duration="280" />
   <frame tileid="1120" duration="280" />
   <frame tileid="1184" duration="280" />
   <frame tileid="1248" duration="280" />
  </animation>
 </tile>
 <tile id="1057">
  <animation>
   <frame tileid="1057" duration="280" />
   <frame tileid="1121" duration="280" />
   <frame tileid="1185" duration="280" />
   <frame tileid="1249" duration="280" />
  </animation>
 </tile>
 <tile id="1058">
  <animation>
   <frame tileid="1058" duration="280" />
   <frame tileid="1122" duration="280" />
   <frame tileid="1186" duration="280" />
   <frame tileid="1250" duration="280" />
  </animation>
 </tile>
 <tile id="1059">
  <animation>
   <frame tileid="1059" duration="280" />
   <frame tileid="1123" duration="280" />
   <frame tileid="1187" duration="280" />
   <frame tileid="1251" duration="280" />
  </animation>
 </tile>
 <tile id="1060">
  <animation>
   <frame tileid="1060" duration="280" />
   <frame tileid="1124" duration="280" />
   <frame tileid="1188" duration="280" />
   <frame tileid="1252" duration="280" />
  </animation>
 </tile>
 <tile id="1061">
  <animation>
   <frame tileid="1061" duration="280" />
   <frame tileid="1125" duration="280" />
   <frame tileid="1189" duration="280" />
   <frame tileid="1253" duration="280" />
  </animation>
 </tile>
 <tile id="1062">
  <animation>
   <frame tileid="1062" duration="280" />
   <frame tileid="1126" duration="280" />
   <frame tileid="1190" duration="280" />
   <frame tileid="1254" duration="280" />
  </animation>
 </tile>
 <tile id="1063">
  <animation>
   <frame tileid="1063" duration="280" />
   <frame tileid="1127" duration="280" />
   <frame tileid="1191" duration="280" />
   <frame tileid="1255" duration="280" />
  </animation>
 </tile>
 <tile id="1064">
  <animation>
   <frame tileid="1064" duration="280" />
   <frame tileid="1128" duration="280" />
   <frame tileid="1192" duration="280" />
   <frame tileid="1256" duration="280" />
  </animation>
 </tile>
 <tile id="1065">
  <animation>
   <frame tileid="1065" duration="280" />
   <frame tileid="1129" duration="280" />
   <frame tileid="1193" duration="280" />
   <frame tileid="1257" duration="280" />
  </animation>
 </tile>
 <tile id="1066">
  <animation>
   <frame tileid="1066" duration="280" />
   <frame tileid="1130" duration="280" />
   <frame tileid="1194" duration="280" />
   <frame tileid="1258" duration="280" />
  </animation>
 </tile>
 <tile id="1067">
  <animation>
   <frame tileid="1067" duration="280" />
   <frame tileid="1131" duration="280" />
   <frame tileid="1195" duration="280" />
   <frame tileid="1259" duration="280" />
  </animation>
 </tile>
 <tile id="1068">
  <animation>
   <frame tileid="1068" duration="280" />
   <frame tileid="1132" duration="280" />
   <frame tileid="1196" duration="280" />
   <frame tileid="1260" duration="280" />
  </animation>
 </tile>
 <tile id="1069">
  <animation>
   <frame tileid="1069" duration="280" />
   <frame tileid="1133" duration="280" />
   <frame tileid="1197" duration="280" />
   <frame tileid="1261" duration="280" />
  </animation>
 </tile>
 <tile id="1070">
  <animation>
   <frame tileid="1070" duration="280" />
   <frame tileid="1134" duration="280" />
   <frame tileid="1198" duration="280" />
   <frame tileid="1262" duration="280" />
  </animation>
 </tile>
 <tile id="1071">
  <animation>
   <frame tileid="1071" duration="280" />
   <frame tileid="1135" duration="280" />
   <frame tileid="1199" duration="280" />
   <frame tileid="1263" duration="280" />
  </animation>
 </tile>
 <tile id="1072">
  <animation>
   <frame tileid="1072" duration="280" />
   <frame tileid="1136" duration="280" />
   <frame tileid="1200" duration="280" />
   <frame tileid="1264" duration="280" />
  </animation>
 </tile>
 <tile id="1073">
  <animation>
   <frame tileid="1073" duration="280" />
   <frame tileid="1137" duration="280" />
   <frame tileid="1201" duration="280" />
   <frame tileid="1265" duration="280" />
  </animation>
 </tile>
 <tile id="1074">
  <animation>
   <frame tileid="1074" duration="280" />
   <frame tileid="1138" duration="280" />
   <frame tileid="1202" duration="280" />
   <frame tileid="1266" duration="280" />
  </animation>
 </tile>
 <tile id="1075">
  <animation>
   <frame tileid="1075" duration="280" />
   <frame tileid="1139" duration="280" />
   <frame tileid="1203" duration="280" />
   <frame tileid="1267" duration="280" />
  </animation>
 </tile>
 <tile id="1280">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1280" duration="280" />
   <frame tileid="1344" duration="280" />
   <frame tileid="1408" duration="280" />
   <frame tileid="1472" duration="280" />
  </animation>
 </tile>
 <tile id="1281">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1281" duration="280" />
   <frame tileid="1345" duration="280" />
   <frame tileid="1409" duration="280" />
   <frame tileid="1473" duration="280" />
  </animation>
 </tile>
 <tile id="1282">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1282" duration="280" />
   <frame tileid="1346" duration="280" />
   <frame tileid="1410" duration="280" />
   <frame tileid="1474" duration="280" />
  </animation>
 </tile>
 <tile id="1283">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1283" duration="280" />
   <frame tileid="1347" duration="280" />
   <frame tileid="1411" duration="280" />
   <frame tileid="1475" duration="280" />
  </animation>
 </tile>
 <tile id="1284">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1284" duration="280" />
   <frame tileid="1348" duration="280" />
   <frame tileid="1412" duration="280" />
   <frame tileid="1476" duration="280" />
  </animation>
 </tile>
 <tile id="1285">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1285" duration="280" />
   <frame tileid="1349" duration="280" />
   <frame tileid="1413" duration="280" />
   <frame tileid="1477" duration="280" />
  </animation>
 </tile>
 <tile id="1286">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1286" duration="280" />
   <frame tileid="1350" duration="280" />
   <frame tileid="1414" duration="280" />
   <frame tileid="1478" duration="280" />
  </animation>
 </tile>
 <tile id="1287">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1287" duration="280" />
   <frame tileid="1351" duration="280" />
   <frame tileid="1415" duration="280" />
   <frame tileid="1479" duration="280" />
  </animation>
 </tile>
 <tile id="1288">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1288" duration="280" />
   <frame tileid="1352" duration="280" />
   <frame tileid="1416" duration="280" />
   <frame tileid="1480" duration="280" />
  </animation>
 </tile>
 <tile id="1289">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1289" duration="280" />
   <frame tileid="1353" duration="280" />
   <frame tileid="1417" duration="280" />
   <frame tileid="1481" duration="280" />
  </animation>
 </tile>
 <tile id="1290">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1290" duration="280" />
   <frame tileid="1354" duration="280" />
   <frame tileid="1418" duration="280" />
   <frame tileid="1482" duration="280" />
  </animation>
 </tile>
 <tile id="1291">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1291" duration="280" />
   <frame tileid="1355" duration="280" />
   <frame tileid="1419" duration="280" />
   <frame tileid="1483" duration="280" />
  </animation>
 </tile>
 <tile id="1292">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1292" duration="280" />
   <frame tileid="1356" duration="280" />
   <frame tileid="1420" duration="280" />
   <frame tileid="1484" duration="280" />
  </animation>
 </tile>
 <tile id="1293">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1293" duration="280" />
   <frame tileid="1357" duration="280" />
   <frame tileid="1421" duration="280" />
   <frame tileid="1485" duration="280" />
  </animation>
 </tile>
 <tile id="1294">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1294" duration="280" />
   <frame tileid="1358" duration="280" />
   <frame tileid="1422" duration="280" />
   <frame tileid="1486" duration="280" />
  </animation>
 </tile>
 <tile id="1295">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1295" duration="280" />
   <frame tileid="1359" duration="280" />
   <frame tileid="1423" duration="280" />
   <frame tileid="1487" duration="280" />
  </animation>
 </tile>
 <tile id="1296">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1296" duration="280" />
   <frame tileid="1360" duration="280" />
   <frame tileid="1424" duration="280" />
   <frame tileid="1488" duration="280" />
  </animation>
 </tile>
 <tile id="1297">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1297" duration="280" />
   <frame tileid="1361" duration="280" />
   <frame tileid="1425" duration="280" />
   <frame tileid="1489" duration="280" />
  </animation>
 </tile>
 <tile id="1298">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1298" duration="280" />
   <frame tileid="1362" duration="280" />
   <frame tileid="1426" duration="280" />
   <frame tileid="1490" duration="280" />
  </animation>
 </tile>
 <tile id="1299">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1299" duration="280" />
   <frame tileid="1363" duration="280" />
   <frame tileid="1427" duration="280" />
   <frame tileid="1491" duration="280" />
  </animation>
 </tile>
 <tile id="1300">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1300" duration="280" />
   <frame tileid="1364" duration="280" />
   <frame tileid="1428" duration="280" />
   <frame tileid="1492" duration="280" />
  </animation>
 </tile>
 <tile id="1301">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1301" duration="280" />
   <frame tileid="1365" duration="280" />
   <frame tileid="1429" duration="280" />
   <frame tileid="1493" duration="280" />
  </animation>
 </tile>
 <tile id="1302">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1302" duration="280" />
   <frame tileid="1366" duration="280" />
   <frame tileid="1430" duration="280" />
   <frame tileid="1494" duration="280" />
  </animation>
 </tile>
 <tile id="1303">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1303" duration="280" />
   <frame tileid="1367" duration="280" />
   <frame tileid="1431" duration="280" />
   <frame tileid="1495" duration="280" />
  </animation>
 </tile>
 <tile id="1304">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1304" duration="280" />
   <frame tileid="1368" duration="280" />
   <frame tileid="1432" duration="280" />
   <frame tileid="1496" duration="280" />
  </animation>
 </tile>
 <tile id="1305">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1305" duration="280" />
   <frame tileid="1369" duration="280" />
   <frame tileid="1433" duration="280" />
   <frame tileid="1497" duration="280" />
  </animation>
 </tile>
 <tile id="1306">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1306" duration="280" />
   <frame tileid="1370" duration="280" />
   <frame tileid="1434" duration="280" />
   <frame tileid="1498" duration="280" />
  </animation>
 </tile>
 <tile id="1307">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1307" duration="280" />
   <frame tileid="1371" duration="280" />
   <frame tileid="1435" duration="280" />
   <frame tileid="1499" duration="280" />
  </animation>
 </tile>
 <tile id="1308">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1308" duration="280" />
   <frame tileid="1372" duration="280" />
   <frame tileid="1436" duration="280" />
   <frame tileid="1500" duration="280" />
  </animation>
 </tile>
 <tile id="1309">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1309" duration="280" />
   <frame tileid="1373" duration="280" />
   <frame tileid="1437" duration="280" />
   <frame tileid="1501" duration="280" />
  </animation>
 </tile>
 <tile id="1310">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1310" duration="280" />
   <frame tileid="1374" duration="280" />
   <frame tileid="1438" duration="280" />
   <frame tileid="1502" duration="280" />
  </animation>
 </tile>
 <tile id="1311">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1311" duration="280" />
   <frame tileid="1375" duration="280" />
   <frame tileid="1439" duration="280" />
   <frame tileid="1503" duration="280" />
  </animation>
 </tile>
 <tile id="1312">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1312" duration="280" />
   <frame tileid="1376" duration="280" />
   <frame tileid="1440" duration="280" />
   <frame tileid="1504" duration="280" />
  </animation>
 </tile>
 <tile id="1313">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1313" duration="280" />
   <frame tileid="1377" duration="280" />
   <frame tileid="1441" duration="280" />
   <frame tileid="1505" duration="280" />
  </animation>
 </tile>
 <tile id="1314">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1314" duration="280" />
   <frame tileid="1378" duration="280" />
   <frame tileid="1442" duration="280" />
   <frame tileid="1506" duration="280" />
  </animation>
 </tile>
 <tile id="1315">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1315" duration="280" />
   <frame tileid="1379" duration="280" />
   <frame tileid="1443" duration="280" />
   <frame tileid="1507" duration="280" />
  </animation>
 </tile>
 <tile id="1316">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1316" duration="280" />
   <frame tileid="1380" duration="280" />
   <frame tileid="1444" duration="280" />
   <frame tileid="1508" duration="280" />
  </animation>
 </tile>
 <tile id="1317">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1317" duration="280" />
   <frame tileid="1381" duration="280" />
   <frame tileid="1445" duration="280" />
   <frame tileid="1509" duration="280" />
  </animation>
 </tile>
 <tile id="1318">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1318" duration="280" />
   <frame tileid="1382" duration="280" />
   <frame tileid="1446" duration="280" />
   <frame tileid="1510" duration="280" />
  </animation>
 </tile>
 <tile id="1319">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1319" duration="280" />
   <frame tileid="1383" duration="280" />
   <frame tileid="1447" duration="280" />
   <frame tileid="1511" duration="280" />
  </animation>
 </tile>
 <tile id="1320">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1320" duration="280" />
   <frame tileid="1384" duration="280" />
   <frame tileid="1448" duration="280" />
   <frame tileid="1512" duration="280" />
  </animation>
 </tile>
 <tile id="1321">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1321" duration="280" />
   <frame tileid="1385" duration="280" />
   <frame tileid="1449" duration="280" />
   <frame tileid="1513" duration="280" />
  </animation>
 </tile>
 <tile id="1322">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1322" duration="280" />
   <frame tileid="1386" duration="280" />
   <frame tileid="1450" duration="280" />
   <frame tileid="1514" duration="280" />
  </animation>
 </tile>
 <tile id="1323">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1323" duration="280" />
   <frame tileid="1387" duration="280" />
   <frame tileid="1451" duration="280" />
   <frame tileid="1515" duration="280" />
  </animation>
 </tile>
 <tile id="1324">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1324" duration="280" />
   <frame tileid="1388" duration="280" />
   <frame tileid="1452" duration="280" />
   <frame tileid="1516" duration="280" />
  </animation>
 </tile>
 <tile id="1325">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1325" duration="280" />
   <frame tileid="1389" duration="280" />
   <frame tileid="1453" duration="280" />
   <frame tileid="1517" duration="280" />
  </animation>
 </tile>
 <tile id="1326">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1326" duration="280" />
   <frame tileid="1390" duration="280" />
   <frame tileid="1454" duration="280" />
   <frame tileid="1518" duration="280" />
  </animation>
 </tile>
 <tile id="1327">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1327" duration="280" />
   <frame tileid="1391" duration="280" />
   <frame tileid="1455" duration="280" />
   <frame tileid="1519" duration="280" />
  </animation>
 </tile>
 <tile id="1328">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1328" duration="280" />
   <frame tileid="1392" duration="280" />
   <frame tileid="1456" duration="280" />
   <frame tileid="1520" duration="280" />
  </animation>
 </tile>
 <tile id="1329">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1329" duration="280" />
   <frame tileid="1393" duration="280" />
   <frame tileid="1457" duration="280" />
   <frame tileid="1521" duration="280" />
  </animation>
 </tile>
 <tile id="1330">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1330" duration="280" />
   <frame tileid="1394" duration="280" />
   <frame tileid="1458" duration="280" />
   <frame tileid="1522" duration="280" />
  </animation>
 </tile>
 <tile id="1331">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1331" duration="280" />
   <frame tileid="1395" duration="280" />
   <frame tileid="1459" duration="280" />
   <frame tileid="1523" duration="280" />
  </animation>
 </tile>
 <tile id="1344">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1345">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1346">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1347">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1348">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1349">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1350">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1351">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1352">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1353">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1354">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1355">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1356">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1357">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1358">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1359">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1360">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1361">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1362">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1363">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1364">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1365">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1366">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1367">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1368">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1369">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1370">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1371">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1372">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1373">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1374">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1375">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1376">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1377">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1378">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1379">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1380">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1381">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1382">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1383">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1384">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1385">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1386">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1387">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1388">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1389">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1390">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1391">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1392">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1393">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1394">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1395">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1408">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1409">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1410">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1411">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1412">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1413">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1414">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1415">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1416">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1417">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1418">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1419">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1420">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1421">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1422">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1423">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1424">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1425">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1426">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1427">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1428">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1429">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1430">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1431">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1432">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1433">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1434">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1435">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1436">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1437">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1438">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1439">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1440">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1441">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1442">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1443">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1444">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1445">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1446">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1447">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1448">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1449">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1450">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1451">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1452">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1453">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1454">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1455">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1456">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1457">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1458">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1459">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1472">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1473">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1474">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1475">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1476">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1477">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1478">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1479">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1480">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1481">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1482">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1483">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1484">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1485">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1486">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1487">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1488">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1489">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1490">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1491">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1492">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1493">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1494">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1495">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1496">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1497">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1498">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1499">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1500">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1501">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1502">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1503">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1504">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1505">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1506">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1507">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1508">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1509">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1510">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1511">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1512">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1513">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1514">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1515">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1516">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1517">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1518">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1519">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1520">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1521">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1522">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1523">
  <properties>
   <property name="low" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="cellar walls" type="mixed" tile="576">
   <wangcolor name="cellar walls" color="#ffb340" tile="576" probability="1" />
   <wangtile tileid="577" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="578" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="579" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="580" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="581" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="582" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="629" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="630" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="631" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="632" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="633" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="634" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="583" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="584" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="585" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="586" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="587" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="588" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="589" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="590" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="591" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="592" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="593" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="594" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="595" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="596" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="597" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="598" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="599" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="600" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="601" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="602" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="603" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="604" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="605" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="606" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="607" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="608" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="609" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="610" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="611" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="612" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="623" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="624" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="625" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="626" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="627" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="628" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="613" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="614" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="615" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="616" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="617" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="618" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="619" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="620" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="621" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="622" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="635" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="636" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="637" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="638" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="crypt walls" type="mixed" tile="640">
   <wangcolor name="crypt walls" color="#ffb340" tile="640" probability="1" />
   <wangtile tileid="641" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="642" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="643" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="644" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="645" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="646" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="693" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="694" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="695" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="696" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="697" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="698" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="647" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="648" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="649" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="650" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="651" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="652" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="653" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="654" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="655" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="656" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="657" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="658" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="659" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="660" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="661" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="662" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="663" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="664" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="665" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="666" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="667" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="668" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="669" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="670" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="671" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="672" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="673" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="674" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="675" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="676" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="687" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="688" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="689" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="690" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="691" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="692" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="677" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="678" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="679" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="680" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="681" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="682" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="683" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="684" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="685" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="686" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="699" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="700" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="701" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="702" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="hall walls" type="mixed" tile="704">
   <wangcolor name="hall walls" color="#ffb340" tile="704" probability="1" />
   <wangtile tileid="705" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="706" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="707" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="708" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="709" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="710" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="757" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="758" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="759" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="760" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="761" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="762" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="711" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="712" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="713" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="714" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="715" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="716" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="717" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="718" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="719" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="720" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="721" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="722" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="723" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="724" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="725" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="726" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="727" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="728" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="729" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="730" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="731" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="732" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="733" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="734" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="735" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="736" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="737" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="738" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="739" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="740" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="751" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="752" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="753" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="754" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="755" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="756" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="741" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="742" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="743" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="744" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="745" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="746" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="747" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="748" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="749" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="750" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="763" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="764" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="765" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="766" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="earth" type="mixed" tile="768">
   <wangcolor name="earth" color="#ffb340" tile="768" probability="1" />
   <wangtile tileid="769" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="770" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="771" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="772" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="773" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="774" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="775" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="776" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="777" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="778" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="779" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="780" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="781" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="782" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="783" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="784" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="785" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="786" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="787" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="788" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="789" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="790" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="791" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="792" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="793" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="794" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="795" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="796" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="797" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="798" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="799" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="800" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="801" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="802" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="803" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="804" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="805" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="806" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="807" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="808" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="809" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="810" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="811" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="812" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="813" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="814" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="815" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="816" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="817" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="818" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="819" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="straw" type="mixed" tile="832">
   <wangcolor name="straw" color="#ffb340" tile="832" probability="1" />
   <wangtile tileid="833" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="834" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="835" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="836" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="837" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="838" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="839" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="840" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="841" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="842" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="843" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="844" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="845" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="846" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="847" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="848" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="849" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="850" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="851" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="852" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="853" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="854" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="855" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="856" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="857" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="858" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="859" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="860" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="861" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="862" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="863" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="864" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="865" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="866" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="867" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="868" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="869" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="870" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="871" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="872" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="873" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="874" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="875" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="876" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="877" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="878" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="879" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="880" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="881" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="882" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="883" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="moss" type="mixed" tile="896">
   <wangcolor name="moss" color="#ffb340" tile="896" probability="1" />
   <wangtile tileid="897" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="898" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="899" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="900" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="901" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="902" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="903" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="904" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="905" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="906" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="907" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="908" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="909" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="910" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="911" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="912" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="913" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="914" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="915" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="916" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="917" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="918" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="919" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="920" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="921" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="922" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="923" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="924" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="925" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="926" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="927" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="928" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="929" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="930" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="931" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="932" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="933" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="934" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="935" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="936" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="937" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="938" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="939" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="940" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="941" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="942" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="943" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="944" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="945" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="946" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="947" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="carpet" type="mixed" tile="960">
   <wangcolor name="carpet" color="#ffb340" tile="960" probability="1" />
   <wangtile tileid="961" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="962" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="963" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="964" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="965" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="966" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="967" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="968" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="969" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="970" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="971" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="972" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="973" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="974" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="975" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="976" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="977" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="978" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="979" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="980" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="981" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="982" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="983" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="984" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="985" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="986" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="987" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="988" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="989" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="990" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="991" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="992" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="993" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="994" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="995" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="996" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="997" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="998" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="999" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1000" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1001" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1002" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1003" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1004" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1005" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1006" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="shallow water" type="mixed" tile="1024">
   <wangcolor name="shallow water" color="#ffb340" tile="1024" probability="1" />
   <wangtile tileid="1025" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1026" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1027" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1028" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1029" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1030" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1031" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1032" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1033" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1034" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1035" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1036" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1037" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1038" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1039" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1040" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1041" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1042" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1043" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1044" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1045" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1046" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1047" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1048" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1049" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1050" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1051" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1052" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1053" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1054" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1055" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1056" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1057" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1058" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1059" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1060" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1061" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1062" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1063" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1064" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1065" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1066" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1067" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1068" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1069" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1070" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1071" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1072" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1073" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1074" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1075" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="deep water" type="mixed" tile="1280">
   <wangcolor name="deep water" color="#ffb340" tile="1280" probability="1" />
   <wangtile tileid="1281" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1282" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1283" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1284" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1285" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1286" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1287" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1288" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1289" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1290" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1291" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1292" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1293" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1294" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1295" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1296" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1297" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1298" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1299" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1300" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1301" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1302" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1303" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1304" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1305" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1306" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1307" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1308" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1309" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1310" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1311" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1312" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1313" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1314" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1315" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1316" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1317" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1318" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1319" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1320" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1321" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1322" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1323" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1324" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1325" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1326" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1327" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1328" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1329" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1330" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1331" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
