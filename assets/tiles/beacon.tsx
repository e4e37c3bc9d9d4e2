<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="beacon" tilewidth="16" tileheight="16" tilecount="1056" columns="32">
 <image source="beacon.png" width="512" height="528" />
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
 <tile id="190" type="solid" />
 <tile id="191" type="solid" />
 <tile id="192" type="platform" />
 <tile id="193" type="platform" />
 <tile id="194" type="platform" />
 <tile id="195" type="platform" />
 <tile id="196" type="spikes" />
 <tile id="197" type="breakable" />
 <tile id="216" type="solid" />
 <tile id="217" type="solid" />
 <tile id="218" type="solid" />
 <tile id="219" type="solid" />
 <tile id="220" type="solid" />
 <tile id="221" type="solid" />
 <tile id="222" type="solid" />
 <tile id="223" type="solid" />
 <tile id="248" type="solid" />
 <tile id="249" type="solid" />
 <tile id="250" type="solid" />
 <tile id="251" type="solid" />
 <tile id="252" type="solid" />
 <tile id="253" type="solid" />
 <tile id="254" type="solid" />
 <tile id="255" type="solid" />
 <tile id="280" type="solid" />
 <tile id="281" type="solid" />
 <tile id="282" type="solid" />
 <tile id="283" type="solid" />
 <tile id="284" type="solid" />
 <tile id="285" type="solid" />
 <tile id="286" type="solid" />
 <tile id="287" type="solid" />
 <tile id="312" type="solid" />
 <tile id="313" type="solid" />
 <tile id="314" type="solid" />
 <tile id="315" type="solid" />
 <tile id="316" type="solid" />
 <tile id="317" type="solid" />
 <tile id="318" type="solid" />
 <tile id="319" type="solid" />
 <tile id="798" type="ladder" />
 <tile id="799" type="spikes" />
 <tile id="822" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="823" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="824" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="825" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="826" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="827" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="828" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="829" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="830" type="ladder" />
 <tile id="831" type="spikes" />
 <tile id="862" type="spikes" />
 <tile id="864" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="865" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="866" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="867" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="886" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="887" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="888" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="889" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="890" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="891" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="892" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="893" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="928" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="929" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="930" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="931" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="950" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="951" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="952" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="953" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="954" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="955" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="956" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="957" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="992" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="993" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="994" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="995" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="996" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="997" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="998" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="999" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1000" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1001" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1002" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1003" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1004" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1005" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1006" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1007" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="231">
  <animation>
   <frame tileid="231" duration="420" />
   <frame tileid="234" duration="420" />
   <frame tileid="231" duration="420" />
   <frame tileid="231" duration="420" />
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="420" />
   <frame tileid="235" duration="420" />
   <frame tileid="236" duration="420" />
   <frame tileid="232" duration="420" />
  </animation>
 </tile>
 <tile id="233">
  <animation>
   <frame tileid="233" duration="420" />
   <frame tileid="233" duration="420" />
   <frame tileid="237" duration="420" />
   <frame tileid="233" duration="420" />
  </animation>
 </tile>
 <tile id="263">
  <animation>
   <frame tileid="263" duration="420" />
   <frame tileid="238" duration="420" />
   <frame tileid="239" duration="420" />
   <frame tileid="240" duration="420" />
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="420" />
   <frame tileid="241" duration="420" />
   <frame tileid="242" duration="420" />
   <frame tileid="264" duration="420" />
  </animation>
 </tile>
 <tile id="265">
  <animation>
   <frame tileid="265" duration="420" />
   <frame tileid="243" duration="420" />
   <frame tileid="244" duration="420" />
   <frame tileid="245" duration="420" />
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="110" />
   <frame tileid="268" duration="110" />
   <frame tileid="269" duration="110" />
   <frame tileid="268" duration="110" />
  </animation>
 </tile>
 <tile id="267">
  <animation>
   <frame tileid="267" duration="110" />
   <frame tileid="270" duration="110" />
   <frame tileid="271" duration="110" />
   <frame tileid="270" duration="110" />
  </animation>
 </tile>
 <tile id="277">
  <animation>
   <frame tileid="277" duration="240" />
   <frame tileid="279" duration="240" />
   <frame tileid="288" duration="240" />
   <frame tileid="300" duration="240" />
  </animation>
 </tile>
 <tile id="278">
  <animation>
   <frame tileid="278" duration="240" />
   <frame tileid="301" duration="240" />
   <frame tileid="302" duration="240" />
   <frame tileid="303" duration="240" />
  </animation>
 </tile>
 <tile id="295">
  <animation>
   <frame tileid="295" duration="420" />
   <frame tileid="295" duration="420" />
   <frame tileid="246" duration="420" />
   <frame tileid="295" duration="420" />
  </animation>
 </tile>
 <tile id="296">
  <animation>
   <frame tileid="296" duration="420" />
   <frame tileid="296" duration="420" />
   <frame tileid="247" duration="420" />
   <frame tileid="296" duration="420" />
  </animation>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="420" />
   <frame tileid="256" duration="420" />
   <frame tileid="297" duration="420" />
   <frame tileid="297" duration="420" />
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="110" />
   <frame tileid="272" duration="110" />
   <frame tileid="273" duration="110" />
   <frame tileid="272" duration="110" />
  </animation>
 </tile>
 <tile id="299">
  <animation>
   <frame tileid="299" duration="110" />
   <frame tileid="274" duration="110" />
   <frame tileid="275" duration="110" />
   <frame tileid="274" duration="110" />
  </animation>
 </tile>
 <tile id="309">
  <animation>
   <frame tileid="309" duration="240" />
   <frame tileid="304" duration="240" />
   <frame tileid="305" duration="240" />
   <frame tileid="306" duration="240" />
  </animation>
 </tile>
 <tile id="310">
  <animation>
   <frame tileid="310" duration="240" />
   <frame tileid="307" duration="240" />
   <frame tileid="308" duration="240" />
   <frame tileid="311" duration="240" />
  </animation>
 </tile>
 <tile id="330">
  <animation>
   <frame tileid="330" duration="110" />
   <frame tileid="276" duration="110" />
   <frame tileid="276" duration="110" />
   <frame tileid="276" duration="110" />
  </animation>
 </tile>
 <tile id="335">
  <animation>
   <frame tileid="335" duration="150" />
   <frame tileid="338" duration="150" />
   <frame tileid="339" duration="150" />
   <frame tileid="340" duration="150" />
  </animation>
 </tile>
 <tile id="336">
  <animation>
   <frame tileid="336" duration="150" />
   <frame tileid="343" duration="150" />
   <frame tileid="344" duration="150" />
   <frame tileid="345" duration="150" />
  </animation>
 </tile>
 <tile id="337">
  <animation>
   <frame tileid="337" duration="150" />
   <frame tileid="346" duration="150" />
   <frame tileid="347" duration="150" />
   <frame tileid="348" duration="150" />
  </animation>
 </tile>
 <tile id="341">
  <animation>
   <frame tileid="341" duration="240" />
   <frame tileid="341" duration="240" />
   <frame tileid="320" duration="240" />
   <frame tileid="332" duration="240" />
  </animation>
 </tile>
 <tile id="342">
  <animation>
   <frame tileid="342" duration="240" />
   <frame tileid="342" duration="240" />
   <frame tileid="333" duration="240" />
   <frame tileid="334" duration="240" />
  </animation>
 </tile>
 <tile id="367">
  <animation>
   <frame tileid="367" duration="150" />
   <frame tileid="349" duration="150" />
   <frame tileid="350" duration="150" />
   <frame tileid="351" duration="150" />
  </animation>
 </tile>
 <tile id="368">
  <animation>
   <frame tileid="368" duration="150" />
   <frame tileid="352" duration="150" />
   <frame tileid="359" duration="150" />
   <frame tileid="360" duration="150" />
  </animation>
 </tile>
 <tile id="369">
  <animation>
   <frame tileid="369" duration="150" />
   <frame tileid="361" duration="150" />
   <frame tileid="362" duration="150" />
   <frame tileid="363" duration="150" />
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="220" />
   <frame tileid="396" duration="220" />
   <frame tileid="397" duration="220" />
   <frame tileid="398" duration="220" />
  </animation>
 </tile>
 <tile id="395">
  <animation>
   <frame tileid="395" duration="220" />
   <frame tileid="395" duration="220" />
   <frame tileid="402" duration="220" />
   <frame tileid="403" duration="220" />
  </animation>
 </tile>
 <tile id="399">
  <animation>
   <frame tileid="399" duration="150" />
   <frame tileid="364" duration="150" />
   <frame tileid="365" duration="150" />
   <frame tileid="366" duration="150" />
  </animation>
 </tile>
 <tile id="400">
  <animation>
   <frame tileid="400" duration="150" />
   <frame tileid="370" duration="150" />
   <frame tileid="371" duration="150" />
   <frame tileid="372" duration="150" />
  </animation>
 </tile>
 <tile id="401">
  <animation>
   <frame tileid="401" duration="150" />
   <frame tileid="373" duration="150" />
   <frame tileid="374" duration="150" />
   <frame tileid="375" duration="150" />
  </animation>
 </tile>
 <tile id="408">
  <animation>
   <frame tileid="408" duration="300" />
   <frame tileid="378" duration="300" />
   <frame tileid="379" duration="300" />
   <frame tileid="378" duration="300" />
  </animation>
 </tile>
 <tile id="409">
  <animation>
   <frame tileid="409" duration="300" />
   <frame tileid="409" duration="300" />
   <frame tileid="380" duration="300" />
   <frame tileid="409" duration="300" />
  </animation>
 </tile>
 <tile id="412">
  <animation>
   <frame tileid="412" duration="200" />
   <frame tileid="414" duration="200" />
   <frame tileid="415" duration="200" />
   <frame tileid="416" duration="200" />
  </animation>
 </tile>
 <tile id="413">
  <animation>
   <frame tileid="413" duration="200" />
   <frame tileid="417" duration="200" />
   <frame tileid="418" duration="200" />
   <frame tileid="419" duration="200" />
  </animation>
 </tile>
 <tile id="433">
  <animation>
   <frame tileid="433" duration="320" />
   <frame tileid="434" duration="320" />
   <frame tileid="435" duration="320" />
   <frame tileid="446" duration="320" />
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="300" />
   <frame tileid="381" duration="300" />
   <frame tileid="382" duration="300" />
   <frame tileid="381" duration="300" />
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="300" />
   <frame tileid="441" duration="300" />
   <frame tileid="383" duration="300" />
   <frame tileid="441" duration="300" />
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="200" />
   <frame tileid="420" duration="200" />
   <frame tileid="421" duration="200" />
   <frame tileid="422" duration="200" />
  </animation>
 </tile>
 <tile id="445">
  <animation>
   <frame tileid="445" duration="200" />
   <frame tileid="423" duration="200" />
   <frame tileid="424" duration="200" />
   <frame tileid="425" duration="200" />
  </animation>
 </tile>
 <tile id="472">
  <animation>
   <frame tileid="472" duration="300" />
   <frame tileid="384" duration="300" />
   <frame tileid="391" duration="300" />
   <frame tileid="384" duration="300" />
  </animation>
 </tile>
 <tile id="473">
  <animation>
   <frame tileid="473" duration="300" />
   <frame tileid="392" duration="300" />
   <frame tileid="393" duration="300" />
   <frame tileid="392" duration="300" />
  </animation>
 </tile>
 <tile id="475">
  <animation>
   <frame tileid="475" duration="170" />
   <frame tileid="460" duration="170" />
   <frame tileid="461" duration="170" />
   <frame tileid="464" duration="170" />
  </animation>
 </tile>
 <tile id="476">
  <animation>
   <frame tileid="476" duration="170" />
   <frame tileid="465" duration="170" />
   <frame tileid="466" duration="170" />
   <frame tileid="467" duration="170" />
  </animation>
 </tile>
 <tile id="477">
  <animation>
   <frame tileid="477" duration="170" />
   <frame tileid="480" duration="170" />
   <frame tileid="481" duration="170" />
   <frame tileid="482" duration="170" />
  </animation>
 </tile>
 <tile id="478">
  <animation>
   <frame tileid="478" duration="170" />
   <frame tileid="483" duration="170" />
   <frame tileid="492" duration="170" />
   <frame tileid="493" duration="170" />
  </animation>
 </tile>
 <tile id="479">
  <animation>
   <frame tileid="479" duration="170" />
   <frame tileid="494" duration="170" />
   <frame tileid="495" duration="170" />
   <frame tileid="496" duration="170" />
  </animation>
 </tile>
 <tile id="506">
  <animation>
   <frame tileid="506" duration="170" />
   <frame tileid="497" duration="170" />
   <frame tileid="498" duration="170" />
   <frame tileid="499" duration="170" />
  </animation>
 </tile>
 <tile id="507">
  <animation>
   <frame tileid="507" duration="170" />
   <frame tileid="502" duration="170" />
   <frame tileid="503" duration="170" />
   <frame tileid="504" duration="170" />
  </animation>
 </tile>
 <tile id="508">
  <animation>
   <frame tileid="508" duration="170" />
   <frame tileid="505" duration="170" />
   <frame tileid="512" duration="170" />
   <frame tileid="513" duration="170" />
  </animation>
 </tile>
 <tile id="509">
  <animation>
   <frame tileid="509" duration="170" />
   <frame tileid="514" duration="170" />
   <frame tileid="515" duration="170" />
   <frame tileid="522" duration="170" />
  </animation>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="170" />
   <frame tileid="523" duration="170" />
   <frame tileid="524" duration="170" />
   <frame tileid="525" duration="170" />
  </animation>
 </tile>
 <tile id="511">
  <animation>
   <frame tileid="511" duration="170" />
   <frame tileid="526" duration="170" />
   <frame tileid="527" duration="170" />
   <frame tileid="528" duration="170" />
  </animation>
 </tile>
 <tile id="538">
  <animation>
   <frame tileid="538" duration="170" />
   <frame tileid="529" duration="170" />
   <frame tileid="530" duration="170" />
   <frame tileid="531" duration="170" />
  </animation>
 </tile>
 <tile id="539">
  <animation>
   <frame tileid="539" duration="170" />
   <frame tileid="532" duration="170" />
   <frame tileid="533" duration="170" />
   <frame tileid="534" duration="170" />
  </animation>
 </tile>
 <tile id="540">
  <animation>
   <frame tileid="540" duration="170" />
   <frame tileid="535" duration="170" />
   <frame tileid="536" duration="170" />
   <frame tileid="537" duration="170" />
  </animation>
 </tile>
 <tile id="541">
  <animation>
   <frame tileid="541" duration="170" />
   <frame tileid="544" duration="170" />
   <frame tileid="545" duration="170" />
   <frame tileid="546" duration="170" />
  </animation>
 </tile>
 <tile id="542">
  <animation>
   <frame tileid="542" duration="170" />
   <frame tileid="547" duration="170" />
   <frame tileid="548" duration="170" />
   <frame tileid="549" duration="170" />
  </animation>
 </tile>
 <tile id="543">
  <animation>
   <frame tileid="543" duration="170" />
   <frame tileid="550" duration="170" />
   <frame tileid="551" duration="170" />
   <frame tileid="552" duration="170" />
  </animation>
 </tile>
 <tile id="570">
  <animation>
   <frame tileid="570" duration="170" />
   <frame tileid="553" duration="170" />
   <frame tileid="554" duration="170" />
   <frame tileid="555" duration="170" />
  </animation>
 </tile>
 <tile id="571">
  <animation>
   <frame tileid="571" duration="170" />
   <frame tileid="556" duration="170" />
   <frame tileid="557" duration="170" />
   <frame tileid="558" duration="170" />
  </animation>
 </tile>
 <tile id="572">
  <animation>
   <frame tileid="572" duration="170" />
   <frame tileid="559" duration="170" />
   <frame tileid="560" duration="170" />
   <frame tileid="561" duration="170" />
  </animation>
 </tile>
 <tile id="573">
  <animation>
   <frame tileid="573" duration="170" />
   <frame tileid="562" duration="170" />
   <frame tileid="563" duration="170" />
   <frame tileid="564" duration="170" />
  </animation>
 </tile>
 <tile id="574">
  <animation>
   <frame tileid="574" duration="170" />
   <frame tileid="565" duration="170" />
   <frame tileid="566" duration="170" />
   <frame tileid="567" duration="170" />
  </animation>
 </tile>
 <tile id="575">
  <animation>
   <frame tileid="575" duration="170" />
   <frame tileid="568" duration="170" />
   <frame tileid="569" duration="170" />
   <frame tileid="576" duration="170" />
  </animation>
 </tile>
 <tile id="603">
  <animation>
   <frame tileid="603" duration="170" />
   <frame tileid="577" duration="170" />
   <frame tileid="578" duration="170" />
   <frame tileid="579" duration="170" />
  </animation>
 </tile>
 <tile id="604">
  <animation>
   <frame tileid="604" duration="170" />
   <frame tileid="580" duration="170" />
   <frame tileid="581" duration="170" />
   <frame tileid="582" duration="170" />
  </animation>
 </tile>
 <tile id="605">
  <animation>
   <frame tileid="605" duration="170" />
   <frame tileid="583" duration="170" />
   <frame tileid="583" duration="170" />
   <frame tileid="584" duration="170" />
  </animation>
 </tile>
 <tile id="606">
  <animation>
   <frame tileid="606" duration="170" />
   <frame tileid="585" duration="170" />
   <frame tileid="586" duration="170" />
   <frame tileid="587" duration="170" />
  </animation>
 </tile>
 <tile id="607">
  <animation>
   <frame tileid="607" duration="170" />
   <frame tileid="588" duration="170" />
   <frame tileid="589" duration="170" />
   <frame tileid="590" duration="170" />
  </animation>
 </tile>
 <tile id="813">
  <animation>
   <frame tileid="813" duration="180" />
   <frame tileid="597" duration="180" />
   <frame tileid="598" duration="180" />
   <frame tileid="599" duration="180" />
  </animation>
 </tile>
 <tile id="814">
  <animation>
   <frame tileid="814" duration="180" />
   <frame tileid="600" duration="180" />
   <frame tileid="601" duration="180" />
   <frame tileid="622" duration="180" />
  </animation>
 </tile>
 <tile id="815">
  <animation>
   <frame tileid="815" duration="180" />
   <frame tileid="637" duration="180" />
   <frame tileid="638" duration="180" />
   <frame tileid="639" duration="180" />
  </animation>
 </tile>
 <tile id="844">
  <animation>
   <frame tileid="844" duration="180" />
   <frame tileid="654" duration="180" />
   <frame tileid="669" duration="180" />
   <frame tileid="670" duration="180" />
  </animation>
 </tile>
 <tile id="845">
  <animation>
   <frame tileid="845" duration="180" />
   <frame tileid="671" duration="180" />
   <frame tileid="686" duration="180" />
   <frame tileid="691" duration="180" />
  </animation>
 </tile>
 <tile id="846">
  <animation>
   <frame tileid="846" duration="180" />
   <frame tileid="692" duration="180" />
   <frame tileid="701" duration="180" />
   <frame tileid="692" duration="180" />
  </animation>
 </tile>
 <tile id="847">
  <animation>
   <frame tileid="847" duration="180" />
   <frame tileid="702" duration="180" />
   <frame tileid="703" duration="180" />
   <frame tileid="718" duration="180" />
  </animation>
 </tile>
 <tile id="848">
  <animation>
   <frame tileid="848" duration="180" />
   <frame tileid="719" duration="180" />
   <frame tileid="720" duration="180" />
   <frame tileid="721" duration="180" />
  </animation>
 </tile>
 <tile id="876">
  <animation>
   <frame tileid="876" duration="180" />
   <frame tileid="722" duration="180" />
   <frame tileid="723" duration="180" />
   <frame tileid="724" duration="180" />
  </animation>
 </tile>
 <tile id="877">
  <animation>
   <frame tileid="877" duration="180" />
   <frame tileid="733" duration="180" />
   <frame tileid="734" duration="180" />
   <frame tileid="735" duration="180" />
  </animation>
 </tile>
 <tile id="878">
  <animation>
   <frame tileid="878" duration="180" />
   <frame tileid="743" duration="180" />
   <frame tileid="878" duration="180" />
   <frame tileid="743" duration="180" />
  </animation>
 </tile>
 <tile id="879">
  <animation>
   <frame tileid="879" duration="180" />
   <frame tileid="744" duration="180" />
   <frame tileid="745" duration="180" />
   <frame tileid="746" duration="180" />
  </animation>
 </tile>
 <tile id="880">
  <animation>
   <frame tileid="880" duration="180" />
   <frame tileid="747" duration="180" />
   <frame tileid="748" duration="180" />
   <frame tileid="749" duration="180" />
  </animation>
 </tile>
 <tile id="908">
  <animation>
   <frame tileid="908" duration="180" />
   <frame tileid="750" duration="180" />
   <frame tileid="751" duration="180" />
   <frame tileid="752" duration="180" />
  </animation>
 </tile>
 <tile id="909">
  <animation>
   <frame tileid="909" duration="180" />
   <frame tileid="753" duration="180" />
   <frame tileid="754" duration="180" />
   <frame tileid="755" duration="180" />
  </animation>
 </tile>
 <tile id="910">
  <animation>
   <frame tileid="910" duration="180" />
   <frame tileid="756" duration="180" />
   <frame tileid="763" duration="180" />
   <frame tileid="764" duration="180" />
  </animation>
 </tile>
 <tile id="911">
  <animation>
   <frame tileid="911" duration="180" />
   <frame tileid="765" duration="180" />
   <frame tileid="766" duration="180" />
   <frame tileid="767" duration="180" />
  </animation>
 </tile>
 <tile id="912">
  <animation>
   <frame tileid="912" duration="180" />
   <frame tileid="790" duration="180" />
   <frame tileid="791" duration="180" />
   <frame tileid="791" duration="180" />
  </animation>
 </tile>
 <tile id="941">
  <animation>
   <frame tileid="941" duration="180" />
   <frame tileid="792" duration="180" />
   <frame tileid="793" duration="180" />
   <frame tileid="793" duration="180" />
  </animation>
 </tile>
 <tile id="942">
  <animation>
   <frame tileid="942" duration="180" />
   <frame tileid="794" duration="180" />
   <frame tileid="795" duration="180" />
   <frame tileid="795" duration="180" />
  </animation>
 </tile>
 <tile id="943">
  <animation>
   <frame tileid="943" duration="180" />
   <frame tileid="796" duration="180" />
   <frame tileid="797" duration="180" />
   <frame tileid="797" duration="180" />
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
   <wangtile tileid="190" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="191" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="216" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="217" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="218" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="219" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="220" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="221" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="222" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="223" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="248" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="249" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="250" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="251" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="252" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="253" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="254" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="255" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="280" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="281" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="282" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="283" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="284" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="285" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="286" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="287" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="312" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="313" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="314" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="315" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="316" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="317" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="318" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="319" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
