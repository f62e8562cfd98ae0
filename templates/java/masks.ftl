<#-- Sets of facts: a long where they fit one, and otherwise a BigInteger. -->
<#macro method signature narrow broad>
  private static ${signature} {
    return ${wide?then(broad, narrow)};
  }

</#macro>
<@method "${Mask} bit(int id)" "1L << id" "BigInteger.ONE.shiftLeft(id)"/>
<@method "${Mask} or(${Mask} a, ${Mask} b)" "a | b" "a.or(b)"/>
<@method "${Mask} without(${Mask} a, ${Mask} b)" "a & ~b" "a.andNot(b)"/>
<@method "${Mask} withoutFirst(${Mask} mask)" "mask & (mask - 1)" "mask.clearBit(firstBit(mask))"/>
<@method "int firstBit(${Mask} mask)" "Long.numberOfTrailingZeros(mask)" "mask.getLowestSetBit()"/>
<@method "boolean meet(${Mask} a, ${Mask} b)" "(a & b) != 0" "a.and(b).signum() != 0"/>
<@method "boolean holdsBit(${Mask} mask, int id)" "(mask & 1L << id) != 0" "mask.testBit(id)"/>
<@method "boolean isEmpty(${Mask} mask)" "mask == 0" "mask.signum() == 0"/>
  private static boolean isSet(long[] shape, int bit) {
    return (shape[bit / Long.SIZE] & 1L << bit) != 0;
  }

  private static void set(long[] shape, int bit) {
    shape[bit / Long.SIZE] |= 1L << bit;
  }
