<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cableway" tilewidth="16" tileheight="16" tilecount="1120" columns="32">
 <image source="cableway.png" width="512" height="560" />
 <tile id="0" type="solid" />
 <tile id="1" type="solid" />
 <tile id="2" type="solid" />
 <tile id="3" type="solid" />
 <tile id="4" type="solid" />
 <tile id="5" type="solid" />
 <tile id="6" type="solid" />
 <tile id="7" type="solid" />
 <tile id="8" type="solid" />
 <tile id="9" type="solid" />
 <tile id="10" type="solid" />
 <tile id="11" type="solid" />
 <tile id="12" type="solid" />
 <tile id="13" type="solid" />
 <tile id="14" type="solid" />
 <tile id="15" type="solid" />
 <tile id="16" type="solid" />
 <tile id="17" type="solid" />
 <tile id="18" type="solid" />
 <tile id="19" type="solid" />
 <tile id="20" type="solid" />
 <tile id="21" type="solid" />
 <tile id="22" type="solid" />
 <tile id="23" type="solid" />
 <tile id="24" type="solid" />
 <tile id="25" type="solid" />
 <tile id="26" type="solid" />
 <tile id="27" type="solid" />
 <tile id="28" type="solid" />
 <tile id="29" type="solid" />
 <tile id="30" type="solid" />
 <tile id="31" type="solid" />
 <tile id="32" type="solid" />
 <tile id="33" type="solid" />
 <tile id="34" type="solid" />
 <tile id="35" type="solid" />
 <tile id="36" type="solid" />
 <tile id="37" type="solid" />
 <tile id="38" type="solid" />
 <tile id="39" type="solid" />
 <tile id="40" type="solid" />
 <tile id="41" type="solid" />
 <tile id="42" type="solid" />
 <tile id="43" type="solid" />
 <tile id="44" type="solid" />
 <tile id="45" type="solid" />
 <tile id="46" type="solid" />
 <tile id="47" type="solid" />
 <tile id="48" type="solid" />
 <tile id="49" type="solid" />
 <tile id="50" type="solid" />
 <tile id="51" type="solid" />
 <tile id="52" type="solid" />
 <tile id="53" type="solid" />
 <tile id="54" type="solid" />
 <tile id="55" type="solid" />
 <tile id="56" type="solid" />
 <tile id="57" type="solid" />
 <tile id="58" type="solid" />
 <tile id="59" type="solid" />
 <tile id="60" type="solid" />
 <tile id="61" type="solid" />
 <tile id="62" type="solid" />
 <tile id="63" type="solid" />
 <tile id="64" type="solid" />
 <tile id="65" type="solid" />
 <tile id="66" type="solid" />
 <tile id="67" type="solid" />
 <tile id="68" type="solid" />
 <tile id="69" type="solid" />
 <tile id="70" type="solid" />
 <tile id="71" type="solid" />
 <tile id="72" type="solid" />
 <tile id="73" type="solid" />
 <tile id="74" type="solid" />
 <tile id="75" type="solid" />
 <tile id="76" type="solid" />
 <tile id="77" type="solid" />
 <tile id="78" type="solid" />
 <tile id="79" type="solid" />
 <tile id="80" type="solid" />
 <tile id="81" type="solid" />
 <tile id="82" type="solid" />
 <tile id="83" type="solid" />
 <tile id="84" type="solid" />
 <tile id="85" type="solid" />
 <tile id="86" type="solid" />
 <tile id="87" type="solid" />
 <tile id="88" type="solid" />
 <tile id="89" type="solid" />
 <tile id="90" type="solid" />
 <tile id="91" type="solid" />
 <tile id="92" type="solid" />
 <tile id="93" type="solid" />
 <tile id="94" type="solid" />
 <tile id="95" type="solid" />
 <tile id="96" type="solid" />
 <tile id="97" type="solid" />
 <tile id="98" type="solid" />
 <tile id="99" type="solid" />
 <tile id="100" type="solid" />
 <tile id="101" type="solid" />
 <tile id="102" type="solid" />
 <tile id="103" type="solid" />
 <tile id="104" type="solid" />
 <tile id="105" type="solid" />
 <tile id="106" type="solid" />
 <tile id="107" type="solid" />
 <tile id="108" type="solid" />
 <tile id="109" type="solid" />
 <tile id="110" type="solid" />
 <tile id="111" type="solid" />
 <tile id="112" type="solid" />
 <tile id="113" type="solid" />
 <tile id="114" type="solid" />
 <tile id="115" type="solid" />
 <tile id="116" type="solid" />
 <tile id="117" type="solid" />
 <tile id="118" type="solid" />
 <tile id="119" type="solid" />
 <tile id="120" type="solid" />
 <tile id="121" type="solid" />
 <tile id="122" type="solid" />
 <tile id="123" type="solid" />
 <tile id="124" type="solid" />
 <tile id="125" type="solid" />
 <tile id="126" type="solid" />
 <tile id="127" type="solid" />
 <tile id="128" type="solid" />
 <tile id="129" type="solid" />
 <tile id="130" type="solid" />
 <tile id="131" type="solid" />
 <tile id="132" type="solid" />
 <tile id="133" type="solid" />
 <tile id="134" type="solid" />
 <tile id="135" type="solid" />
 <tile id="136" type="solid" />
 <tile id="137" type="solid" />
 <tile id="138" type="solid" />
 <tile id="139" type="solid" />
 <tile id="140" type="solid" />
 <tile id="141" type="solid" />
 <tile id="142" type="solid" />
 <tile id="143" type="solid" />
 <tile id="144" type="solid" />
 <tile id="145" type="solid" />
 <tile id="146" type="solid" />
 <tile id="147" type="solid" />
 <tile id="148" type="solid" />
 <tile id="149" type="solid" />
 <tile id="150" type="solid" />
 <tile id="151" type="solid" />
 <tile id="152" type="solid" />
 <tile id="153" type="solid" />
 <tile id="154" type="solid" />
 <tile id="155" type="solid" />
 <tile id="156" type="solid" />
 <tile id="157" type="solid" />
 <tile id="158" type="solid" />
 <tile id="159" type="solid" />
 <tile id="160" type="solid" />
 <tile id="161" type="solid" />
 <tile id="162" type="solid" />
 <tile id="163" type="solid" />
 <tile id="164" type="solid" />
 <tile id="165" type="solid" />
 <tile id="166" type="solid" />
 <tile id="167" type="solid" />
 <tile id="168" type="solid" />
 <tile id="169" type="solid" />
 <tile id="170" type="solid" />
 <tile id="171" type="solid" />
 <tile id="172" type="solid" />
 <tile id="173" type="solid" />
 <tile id="174" type="solid" />
 <tile id="175" type="solid" />
 <tile id="176" type="solid" />
 <tile id="177" type="solid" />
 <tile id="178" type="solid" />
 <tile id="179" type="solid" />
 <tile id="180" type="solid" />
 <tile id="181" type="solid" />
 <tile id="182" type="solid" />
 <tile id="183" type="solid" />
 <tile id="184" type="solid" />
 <tile id="185" type="solid" />
 <tile id="186" type="solid" />
 <tile id="187" type="solid" />
 <tile id="188" type="solid" />
 <tile id="189" type="solid" />
 <tile id="190" type="spikes" />
 <tile id="191" type="breakable" />
 <tile id="192" type="platform" />
 <tile id="193" type="platform" />
 <tile id="194" type="platform" />
 <tile id="195" type="platform" />
 <tile id="216" type="solid" />
 <tile id="217" type="solid" />
 <tile id="218" type="solid" />
 <tile id="219" type="solid" />
 <tile id="220" type="solid" />
 <tile id="221" type="solid" />
 <tile id="248" type="solid" />
 <tile id="249" type="solid" />
 <tile id="250" type="solid" />
 <tile id="251" type="solid" />
 <tile id="252" type="solid" />
 <tile id="253" type="solid" />
 <tile id="280" type="solid" />
 <tile id="281" type="solid" />
 <tile id="282" type="solid" />
 <tile id="283" type="solid" />
 <tile id="284" type="solid" />
 <tile id="285" type="solid" />
 <tile id="312" type="solid" />
 <tile id="313" type="solid" />
 <tile id="314" type="solid" />
 <tile id="315" type="solid" />
 <tile id="316" type="solid" />
 <tile id="317" type="solid" />
 <tile id="344" type="solid" />
 <tile id="345" type="solid" />
 <tile id="346" type="solid" />
 <tile id="347" type="solid" />
 <tile id="348" type="solid" />
 <tile id="349" type="solid" />
 <tile id="868" type="ladder" />
 <tile id="900" type="ladder" />
 <tile id="932" type="spikes" />
 <tile id="947" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="948" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="949" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="950" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="951" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="952" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="953" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="954" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="955" type="spikes" />
 <tile id="956" type="spikes" />
 <tile id="964" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="965" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="966" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="967" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="987" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="988" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="989" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="990" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="992" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="993" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="994" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="995" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1007" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1008" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1009" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1010" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1011" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1012" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1013" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1014" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1015" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1016" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1017" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1018" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1028" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1029" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1030" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1031" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1051" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1052" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1053" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1054" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1056" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1057" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1058" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1059" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1064" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1065" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1066" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1067" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="130" />
   <frame tileid="215" duration="130" />
   <frame tileid="222" duration="130" />
   <frame tileid="223" duration="130" />
  </animation>
 </tile>
 <tile id="231">
  <animation>
   <frame tileid="231" duration="130" />
   <frame tileid="233" duration="130" />
   <frame tileid="234" duration="130" />
   <frame tileid="235" duration="130" />
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="130" />
   <frame tileid="236" duration="130" />
   <frame tileid="237" duration="130" />
   <frame tileid="232" duration="130" />
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="130" />
   <frame tileid="238" duration="130" />
   <frame tileid="239" duration="130" />
   <frame tileid="240" duration="130" />
  </animation>
 </tile>
 <tile id="263">
  <animation>
   <frame tileid="263" duration="130" />
   <frame tileid="241" duration="130" />
   <frame tileid="242" duration="130" />
   <frame tileid="243" duration="130" />
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="130" />
   <frame tileid="244" duration="130" />
   <frame tileid="245" duration="130" />
   <frame tileid="246" duration="130" />
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="90" />
   <frame tileid="276" duration="90" />
   <frame tileid="277" duration="90" />
   <frame tileid="278" duration="90" />
  </animation>
 </tile>
 <tile id="275">
  <animation>
   <frame tileid="275" duration="90" />
   <frame tileid="279" duration="90" />
   <frame tileid="286" duration="90" />
   <frame tileid="287" duration="90" />
  </animation>
 </tile>
 <tile id="294">
  <animation>
   <frame tileid="294" duration="130" />
   <frame tileid="247" duration="130" />
   <frame tileid="254" duration="130" />
   <frame tileid="255" duration="130" />
  </animation>
 </tile>
 <tile id="295">
  <animation>
   <frame tileid="295" duration="130" />
   <frame tileid="265" duration="130" />
   <frame tileid="266" duration="130" />
   <frame tileid="267" duration="130" />
  </animation>
 </tile>
 <tile id="296">
  <animation>
   <frame tileid="296" duration="130" />
   <frame tileid="268" duration="130" />
   <frame tileid="269" duration="130" />
   <frame tileid="270" duration="130" />
  </animation>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="600" />
   <frame tileid="298" duration="600" />
   <frame tileid="299" duration="600" />
   <frame tileid="300" duration="600" />
  </animation>
 </tile>
 <tile id="308">
  <animation>
   <frame tileid="308" duration="120" />
   <frame tileid="302" duration="120" />
   <frame tileid="310" duration="120" />
   <frame tileid="311" duration="120" />
  </animation>
 </tile>
 <tile id="340">
  <animation>
   <frame tileid="340" duration="120" />
   <frame tileid="318" duration="120" />
   <frame tileid="319" duration="120" />
   <frame tileid="330" duration="120" />
  </animation>
 </tile>
 <tile id="341">
  <animation>
   <frame tileid="341" duration="120" />
   <frame tileid="331" duration="120" />
   <frame tileid="332" duration="120" />
   <frame tileid="334" duration="120" />
  </animation>
 </tile>
 <tile id="342">
  <animation>
   <frame tileid="342" duration="110" />
   <frame tileid="350" duration="110" />
   <frame tileid="351" duration="110" />
   <frame tileid="352" duration="110" />
  </animation>
 </tile>
 <tile id="343">
  <animation>
   <frame tileid="343" duration="110" />
   <frame tileid="353" duration="110" />
   <frame tileid="354" duration="110" />
   <frame tileid="355" duration="110" />
  </animation>
 </tile>
 <tile id="362">
  <animation>
   <frame tileid="362" duration="140" />
   <frame tileid="360" duration="140" />
   <frame tileid="364" duration="140" />
   <frame tileid="366" duration="140" />
  </animation>
 </tile>
 <tile id="363">
  <animation>
   <frame tileid="363" duration="140" />
   <frame tileid="370" duration="140" />
   <frame tileid="371" duration="140" />
   <frame tileid="372" duration="140" />
  </animation>
 </tile>
 <tile id="374">
  <animation>
   <frame tileid="374" duration="110" />
   <frame tileid="374" duration="110" />
   <frame tileid="356" duration="110" />
   <frame tileid="357" duration="110" />
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="110" />
   <frame tileid="358" duration="110" />
   <frame tileid="359" duration="110" />
   <frame tileid="359" duration="110" />
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="140" />
   <frame tileid="373" duration="140" />
   <frame tileid="376" duration="140" />
   <frame tileid="377" duration="140" />
  </animation>
 </tile>
 <tile id="395">
  <animation>
   <frame tileid="395" duration="140" />
   <frame tileid="378" duration="140" />
   <frame tileid="379" duration="140" />
   <frame tileid="380" duration="140" />
  </animation>
 </tile>
 <tile id="396">
  <animation>
   <frame tileid="396" duration="320" />
   <frame tileid="411" duration="320" />
   <frame tileid="412" duration="320" />
   <frame tileid="411" duration="320" />
  </animation>
 </tile>
 <tile id="422">
  <animation>
   <frame tileid="422" duration="320" />
   <frame tileid="423" duration="320" />
   <frame tileid="424" duration="320" />
   <frame tileid="425" duration="320" />
  </animation>
 </tile>
 <tile id="428">
  <animation>
   <frame tileid="428" duration="320" />
   <frame tileid="414" duration="320" />
   <frame tileid="415" duration="320" />
   <frame tileid="419" duration="320" />
  </animation>
 </tile>
 <tile id="452">
  <animation>
   <frame tileid="452" duration="90" />
   <frame tileid="444" duration="90" />
   <frame tileid="455" duration="90" />
   <frame tileid="456" duration="90" />
  </animation>
 </tile>
 <tile id="453">
  <animation>
   <frame tileid="453" duration="90" />
   <frame tileid="457" duration="90" />
   <frame tileid="458" duration="90" />
   <frame tileid="459" duration="90" />
  </animation>
 </tile>
 <tile id="454">
  <animation>
   <frame tileid="454" duration="90" />
   <frame tileid="460" duration="90" />
   <frame tileid="461" duration="90" />
   <frame tileid="475" duration="90" />
  </animation>
 </tile>
 <tile id="484">
  <animation>
   <frame tileid="484" duration="90" />
   <frame tileid="476" duration="90" />
   <frame tileid="477" duration="90" />
   <frame tileid="478" duration="90" />
  </animation>
 </tile>
 <tile id="485">
  <animation>
   <frame tileid="485" duration="90" />
   <frame tileid="479" duration="90" />
   <frame tileid="487" duration="90" />
   <frame tileid="488" duration="90" />
  </animation>
 </tile>
 <tile id="486">
  <animation>
   <frame tileid="486" duration="90" />
   <frame tileid="489" duration="90" />
   <frame tileid="490" duration="90" />
   <frame tileid="491" duration="90" />
  </animation>
 </tile>
 <tile id="516">
  <animation>
   <frame tileid="516" duration="90" />
   <frame tileid="492" duration="90" />
   <frame tileid="493" duration="90" />
   <frame tileid="507" duration="90" />
  </animation>
 </tile>
 <tile id="517">
  <animation>
   <frame tileid="517" duration="90" />
   <frame tileid="508" duration="90" />
   <frame tileid="509" duration="90" />
   <frame tileid="510" duration="90" />
  </animation>
 </tile>
 <tile id="518">
  <animation>
   <frame tileid="518" duration="90" />
   <frame tileid="511" duration="90" />
   <frame tileid="512" duration="90" />
   <frame tileid="513" duration="90" />
  </animation>
 </tile>
 <tile id="581">
  <animation>
   <frame tileid="581" duration="130" />
   <frame tileid="522" duration="130" />
   <frame tileid="523" duration="130" />
   <frame tileid="524" duration="130" />
  </animation>
 </tile>
 <tile id="582">
  <animation>
   <frame tileid="582" duration="130" />
   <frame tileid="525" duration="130" />
   <frame tileid="539" duration="130" />
   <frame tileid="540" duration="130" />
  </animation>
 </tile>
 <tile id="583">
  <animation>
   <frame tileid="583" duration="130" />
   <frame tileid="541" duration="130" />
   <frame tileid="542" duration="130" />
   <frame tileid="543" duration="130" />
  </animation>
 </tile>
 <tile id="612">
  <animation>
   <frame tileid="612" duration="130" />
   <frame tileid="544" duration="130" />
   <frame tileid="545" duration="130" />
   <frame tileid="548" duration="130" />
  </animation>
 </tile>
 <tile id="613">
  <animation>
   <frame tileid="613" duration="130" />
   <frame tileid="549" duration="130" />
   <frame tileid="550" duration="130" />
   <frame tileid="554" duration="130" />
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="614" duration="130" />
   <frame tileid="555" duration="130" />
   <frame tileid="556" duration="130" />
   <frame tileid="557" duration="130" />
  </animation>
 </tile>
 <tile id="615">
  <animation>
   <frame tileid="615" duration="130" />
   <frame tileid="571" duration="130" />
   <frame tileid="572" duration="130" />
   <frame tileid="573" duration="130" />
  </animation>
 </tile>
 <tile id="616">
  <animation>
   <frame tileid="616" duration="130" />
   <frame tileid="574" duration="130" />
   <frame tileid="575" duration="130" />
   <frame tileid="576" duration="130" />
  </animation>
 </tile>
 <tile id="617">
  <animation>
   <frame tileid="617" duration="130" />
   <frame tileid="577" duration="130" />
   <frame tileid="587" duration="130" />
   <frame tileid="588" duration="130" />
  </animation>
 </tile>
 <tile id="618">
  <animation>
   <frame tileid="618" duration="130" />
   <frame tileid="589" duration="130" />
   <frame tileid="603" duration="130" />
   <frame tileid="604" duration="130" />
  </animation>
 </tile>
 <tile id="644">
  <animation>
   <frame tileid="644" duration="130" />
   <frame tileid="605" duration="130" />
   <frame tileid="606" duration="130" />
   <frame tileid="607" duration="130" />
  </animation>
 </tile>
 <tile id="645">
  <animation>
   <frame tileid="645" duration="130" />
   <frame tileid="608" duration="130" />
   <frame tileid="609" duration="130" />
   <frame tileid="610" duration="130" />
  </animation>
 </tile>
 <tile id="646">
  <animation>
   <frame tileid="646" duration="130" />
   <frame tileid="611" duration="130" />
   <frame tileid="619" duration="130" />
   <frame tileid="620" duration="130" />
  </animation>
 </tile>
 <tile id="647">
  <animation>
   <frame tileid="647" duration="130" />
   <frame tileid="621" duration="130" />
   <frame tileid="635" duration="130" />
   <frame tileid="636" duration="130" />
  </animation>
 </tile>
 <tile id="648">
  <animation>
   <frame tileid="648" duration="130" />
   <frame tileid="637" duration="130" />
   <frame tileid="638" duration="130" />
   <frame tileid="639" duration="130" />
  </animation>
 </tile>
 <tile id="649">
  <animation>
   <frame tileid="649" duration="130" />
   <frame tileid="640" duration="130" />
   <frame tileid="641" duration="130" />
   <frame tileid="642" duration="130" />
  </animation>
 </tile>
 <tile id="650">
  <animation>
   <frame tileid="650" duration="130" />
   <frame tileid="643" duration="130" />
   <frame tileid="651" duration="130" />
   <frame tileid="652" duration="130" />
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="676" duration="130" />
   <frame tileid="653" duration="130" />
   <frame tileid="667" duration="130" />
   <frame tileid="668" duration="130" />
  </animation>
 </tile>
 <tile id="677">
  <animation>
   <frame tileid="677" duration="130" />
   <frame tileid="669" duration="130" />
   <frame tileid="670" duration="130" />
   <frame tileid="671" duration="130" />
  </animation>
 </tile>
 <tile id="678">
  <animation>
   <frame tileid="678" duration="130" />
   <frame tileid="672" duration="130" />
   <frame tileid="673" duration="130" />
   <frame tileid="674" duration="130" />
  </animation>
 </tile>
 <tile id="679">
  <animation>
   <frame tileid="679" duration="130" />
   <frame tileid="675" duration="130" />
   <frame tileid="683" duration="130" />
   <frame tileid="684" duration="130" />
  </animation>
 </tile>
 <tile id="680">
  <animation>
   <frame tileid="680" duration="130" />
   <frame tileid="685" duration="130" />
   <frame tileid="699" duration="130" />
   <frame tileid="700" duration="130" />
  </animation>
 </tile>
 <tile id="681">
  <animation>
   <frame tileid="681" duration="130" />
   <frame tileid="701" duration="130" />
   <frame tileid="702" duration="130" />
   <frame tileid="703" duration="130" />
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="682" duration="130" />
   <frame tileid="704" duration="130" />
   <frame tileid="682" duration="130" />
   <frame tileid="682" duration="130" />
  </animation>
 </tile>
 <tile id="709">
  <animation>
   <frame tileid="709" duration="130" />
   <frame tileid="705" duration="130" />
   <frame tileid="706" duration="130" />
   <frame tileid="707" duration="130" />
  </animation>
 </tile>
 <tile id="710">
  <animation>
   <frame tileid="710" duration="130" />
   <frame tileid="715" duration="130" />
   <frame tileid="716" duration="130" />
   <frame tileid="717" duration="130" />
  </animation>
 </tile>
 <tile id="711">
  <animation>
   <frame tileid="711" duration="130" />
   <frame tileid="731" duration="130" />
   <frame tileid="732" duration="130" />
   <frame tileid="733" duration="130" />
  </animation>
 </tile>
 <tile id="742">
  <animation>
   <frame tileid="742" duration="110" />
   <frame tileid="746" duration="110" />
   <frame tileid="746" duration="110" />
   <frame tileid="746" duration="110" />
  </animation>
 </tile>
 <tile id="743">
  <animation>
   <frame tileid="743" duration="110" />
   <frame tileid="747" duration="110" />
   <frame tileid="743" duration="110" />
   <frame tileid="743" duration="110" />
  </animation>
 </tile>
 <tile id="744">
  <animation>
   <frame tileid="744" duration="110" />
   <frame tileid="744" duration="110" />
   <frame tileid="748" duration="110" />
   <frame tileid="744" duration="110" />
  </animation>
 </tile>
 <tile id="773">
  <animation>
   <frame tileid="773" duration="110" />
   <frame tileid="773" duration="110" />
   <frame tileid="773" duration="110" />
   <frame tileid="749" duration="110" />
  </animation>
 </tile>
 <tile id="774">
  <animation>
   <frame tileid="774" duration="110" />
   <frame tileid="763" duration="110" />
   <frame tileid="764" duration="110" />
   <frame tileid="765" duration="110" />
  </animation>
 </tile>
 <tile id="775">
  <animation>
   <frame tileid="775" duration="110" />
   <frame tileid="778" duration="110" />
   <frame tileid="779" duration="110" />
   <frame tileid="780" duration="110" />
  </animation>
 </tile>
 <tile id="776">
  <animation>
   <frame tileid="776" duration="110" />
   <frame tileid="776" duration="110" />
   <frame tileid="781" duration="110" />
   <frame tileid="795" duration="110" />
  </animation>
 </tile>
 <tile id="777">
  <animation>
   <frame tileid="777" duration="110" />
   <frame tileid="777" duration="110" />
   <frame tileid="777" duration="110" />
   <frame tileid="796" duration="110" />
  </animation>
 </tile>
 <tile id="805">
  <animation>
   <frame tileid="805" duration="110" />
   <frame tileid="805" duration="110" />
   <frame tileid="797" duration="110" />
   <frame tileid="805" duration="110" />
  </animation>
 </tile>
 <tile id="806">
  <animation>
   <frame tileid="806" duration="110" />
   <frame tileid="798" duration="110" />
   <frame tileid="799" duration="110" />
   <frame tileid="810" duration="110" />
  </animation>
 </tile>
 <tile id="807">
  <animation>
   <frame tileid="807" duration="110" />
   <frame tileid="811" duration="110" />
   <frame tileid="812" duration="110" />
   <frame tileid="813" duration="110" />
  </animation>
 </tile>
 <tile id="808">
  <animation>
   <frame tileid="808" duration="110" />
   <frame tileid="814" duration="110" />
   <frame tileid="815" duration="110" />
   <frame tileid="816" duration="110" />
  </animation>
 </tile>
 <tile id="809">
  <animation>
   <frame tileid="809" duration="110" />
   <frame tileid="817" duration="110" />
   <frame tileid="817" duration="110" />
   <frame tileid="817" duration="110" />
  </animation>
 </tile>
 <tile id="837">
  <animation>
   <frame tileid="837" duration="110" />
   <frame tileid="818" duration="110" />
   <frame tileid="837" duration="110" />
   <frame tileid="837" duration="110" />
  </animation>
 </tile>
 <tile id="838">
  <animation>
   <frame tileid="838" duration="110" />
   <frame tileid="819" duration="110" />
   <frame tileid="820" duration="110" />
   <frame tileid="820" duration="110" />
  </animation>
 </tile>
 <tile id="839">
  <animation>
   <frame tileid="839" duration="110" />
   <frame tileid="821" duration="110" />
   <frame tileid="822" duration="110" />
   <frame tileid="823" duration="110" />
  </animation>
 </tile>
 <tile id="840">
  <animation>
   <frame tileid="840" duration="110" />
   <frame tileid="824" duration="110" />
   <frame tileid="825" duration="110" />
   <frame tileid="840" duration="110" />
  </animation>
 </tile>
 <tile id="841">
  <animation>
   <frame tileid="841" duration="110" />
   <frame tileid="826" duration="110" />
   <frame tileid="841" duration="110" />
   <frame tileid="841" duration="110" />
  </animation>
 </tile>
 <tile id="870">
  <animation>
   <frame tileid="870" duration="110" />
   <frame tileid="827" duration="110" />
   <frame tileid="827" duration="110" />
   <frame tileid="827" duration="110" />
  </animation>
 </tile>
 <tile id="871">
  <animation>
   <frame tileid="871" duration="110" />
   <frame tileid="871" duration="110" />
   <frame tileid="871" duration="110" />
   <frame tileid="828" duration="110" />
  </animation>
 </tile>
 <tile id="872">
  <animation>
   <frame tileid="872" duration="110" />
   <frame tileid="872" duration="110" />
   <frame tileid="829" duration="110" />
   <frame tileid="872" duration="110" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="-1">
   <wangcolor name="Ground" color="#f57d3d" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="3" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="4" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="5" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="6" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="7" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="8" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="9" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="10" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="11" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="13" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="14" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="15" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="16" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="17" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="18" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="19" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="20" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="21" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="22" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="24" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="25" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="26" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="27" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="28" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="29" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="30" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="31" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="32" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="33" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="34" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="35" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="36" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="37" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="38" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="39" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="40" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="41" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="42" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="43" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="48" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="49" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="50" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="51" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="52" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="53" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="54" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="55" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="56" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="57" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="58" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="59" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="60" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="61" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="62" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="63" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="64" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="65" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="67" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="68" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="69" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="70" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="71" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="72" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="73" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="74" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="75" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="76" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="77" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="78" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="79" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="80" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="81" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="82" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="83" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="84" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="85" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="86" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="87" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="88" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="89" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="90" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="91" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="92" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="93" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="94" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="95" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="96" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="97" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="98" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="99" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="100" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="101" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="102" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="103" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="104" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="105" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="106" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="107" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="108" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="109" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="110" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="111" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="112" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="113" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="114" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="115" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="116" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="117" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="118" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="119" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="120" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="121" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="122" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="123" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="124" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="125" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="126" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="127" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="128" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="129" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="130" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="131" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="132" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="133" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="134" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="135" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="136" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="137" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="138" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="139" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="140" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="141" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="142" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="143" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="144" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="145" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="146" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="147" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="148" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="149" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="150" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="151" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="152" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="153" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="154" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="155" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="156" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="157" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="158" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="159" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="160" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="161" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="162" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="163" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="164" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="165" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="166" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="167" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="168" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="169" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="170" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="171" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="172" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="173" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="174" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="175" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="176" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="177" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="178" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="179" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="180" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="181" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="182" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="183" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="184" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="185" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="186" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="187" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="188" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="189" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="216" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="217" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="218" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="219" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="220" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="221" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="248" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="249" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="250" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="251" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="252" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="253" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="280" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="281" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="282" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="283" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="284" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="285" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="312" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="313" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="314" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="315" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="316" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="317" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="344" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="345" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="346" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="347" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="348" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="349" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
